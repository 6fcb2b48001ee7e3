# ruff: noqa: E501
"""No version of a sentence, however short, may keep a claim and lose what the claim depends on."""

import re
from itertools import combinations_with_replacement

import pytest

from nutgraf.shortening.masks import indices_of, run
from nutgraf.shortening.surface import Surface
from nutgraf.shortening.versions import versions_of

# The claim, what must stay with it, and a sentence that has both.
TRAPS = {
    "negation": [
        ("sign", "not", "The governor did not sign the water bill on Friday, despite a week of pressure from farmers."),
        ("play", "on Sunday", "Okafor, the club's top scorer, did not play on Sunday."),
        ("seen", "in Dunmore", "The missing hiker was never seen in Dunmore, police said on Monday."),
        ("injured", "in the second blast", "Nobody was injured in the second blast, the fire service said."),
        ("left", "without paying", "The diners left the restaurant without paying, the owner said on Tuesday."),
        ("agree", "yet", "The two sides have yet to agree on a ceasefire, diplomats said."),
        ("vote", "because", "Lind did not vote for the plan because it raised taxes."),
    ],
    "modal and hedge": [
        ("fled", "estimates", "By some estimates, a million people have fled the province."),
        ("river|homes", "Imagine", "Imagine that the river bursts its banks tonight and 5,000 homes are under water by morning, the flood warden told the meeting."),
        ("close", "may", "The ferry company may close two routes after it lost a state contract in March."),
        ("resigned", "reportedly", "The chief of the port authority reportedly resigned on Monday after a dispute with the board."),
        ("caused", "probably", "A faulty heater probably caused the fire at the school on Friday night, investigators said."),
        ("poisoned", "possibly", "The dogs were -- possibly -- poisoned at the park on Sunday."),
        ("lose", "in a recession", "Homeowners could lose their savings in a recession, the bank warned."),
        ("drowned", "believed", "The two sailors are believed to have drowned after their boat sank on Monday."),
    ],
    "allegation": [
        ("stole", "allegedly", "A clerk allegedly stole $40,000 from the town's library fund before she retired in May."),
        ("used threats", "alleged", "As alleged, Reyl used threats to win the contract."),
        ("stabbed", "police sa", "Tomas Reyl, 34, stabbed a neighbor outside a bar on Saturday, police said."),
        ("took bribes", "according to", "The judge took bribes from two builders, according to a complaint filed on Monday."),
        ("lied", "[Pp]rosecutors", "Prosecutors said on Tuesday that the treasurer lied to auditors about the loans."),
        ("killed", "officials sa", "Soldiers killed nine villagers near the border on Friday, officials said."),
        ("dumped", "officials", "The company dumped acid in the creek, officials said on Monday."),
        ("sped", "police", "The driver sped through a red light, police said on Monday."),
        ("killed", "officials", "Police killed a teenager outside a shop, officials said on Monday."),
        ("pushed", "police sa", "A man pushed a cyclist into the canal on Monday, police said."),
        ("hid", "rival", "The mayor hid the report from the council, her rival said in an interview on Monday."),
        ("cheated", "accused", "The coach is accused of having cheated in the final, which his team won."),
    ],
    "attribution": [
        ("rigged", "emails", "The deputy mayor rigged the tender for the new tram line in favour of his cousin's firm, leaked emails indicate."),
        ("stole", "alleged", "The treasurer stole the roof fund, it was alleged in court on Tuesday."),
        ("approved", "was told", "Reyl approved the loans despite warnings, the inquiry was told on Wednesday."),
        ("bought", "rivals", "To hear his rivals tell it, the governor bought the election."),
        ("no effect", "funded", "Sugar has no effect on weight, according to a study funded by grocers."),
        ("paid well", "dictated", "Reyl says -- in a letter plainly dictated by his employers -- that he is paid well."),
        ("left the scene", "police", "The driver left the scene on Sunday, police said."),
        ("papers", "show", "The director moved $2 million into a private fund over three years, court papers filed on Monday show."),
        ("indicted", "report", "The mayor was indicted on charges of bribery, according to a report."),
        ("set fire", "police", "Two brothers were arrested on suspicion of arson after they set fire to a barn, police said."),
        ("disaster", "Varga", "The new tax is a disaster for small shops, Ilse Varga said at a rally on Saturday."),
        ("failed", "leaked", "The brakes failed twice, engineers said in a leaked memo."),
        ("work", "company", "The drug will work in most patients, the company said in a statement."),
        ("died", "rebel", "Twelve people died in the town on Sunday, a rebel spokesman said."),
        ("sin", "In the minds", "In the minds of her critics, Varga committed a sin by praising the treaty."),
        ("would end", "viewpoint", "From the viewpoint of the owners, a toll would end the jams."),
        ("robs", "In the film", "In the film, a retired teacher robs a bank in Lisbon."),
        ("fired", "In the lawsuit", "In the lawsuit, Reyl was fired after he reported the leak."),
    ],
    "embedding verb": [
        ("took", "denied", "The minister denied on Monday that she took money from the casino's owners."),
        ("open", "refused", "The warden refused to open the gates after the storm passed on Tuesday."),
        ("reach", "failed", "Negotiators failed to reach a deal on Friday, despite talks that ran through the night."),
        ("collapsed", "wrongly", "A radio station wrongly reported that the dam had collapsed after heavy rain on Sunday."),
        ("lose", "feared", "Workers feared that they would lose their pensions when the mill was sold."),
        ("resign", "whether", "Reporters asked on Monday whether the chief would resign after the audit."),
    ],
    "condition and exception": [
        ("under water", "Were", "Were the dam to burst, the town would be under water within an hour."),
        ("stop", "Failing", "Failing a rescue, the airline will stop flying on Sunday."),
        ("lost power", "hospital", "The whole town lost power in the storm, bar the hospital and the police station."),
        ("close", "unless", "The clinic will close in June unless the county finds a new sponsor, its director said."),
        ("pay", "if", "Drivers will pay a toll if they cross the bridge before 9 a.m., the city said on Monday."),
        ("stay shut", "until", "The beach will stay shut until tests show that the water is clean."),
        ("reopened", "except", "All the schools reopened on Monday, except the two nearest the fire."),
        ("approved", "pending", "The board approved the merger on Friday, pending a review by regulators."),
        ("go ahead", "provided", "The match will go ahead, provided the pitch has dried by noon."),
        ("paid", "only after", "The insurer paid the claim only after the family sued."),
        ("not teaching", "When", "When we leave out the floods, we are not teaching history."),
        ("test its", "fly", "The jet will fly again -- but only so engineers can test its battery."),
        ("pray", "When", "When clinging to a raft, even a skeptic might pray for rescue."),
    ],
    "reversal": [
        ("convicted", "overturned", "Reyl was convicted of fraud in 2019, but an appeals court overturned the verdict."),
        ("arrested", "but", "The driver was arrested on Sunday but was released without charge."),
        ("rigged", "false", "Lind said the vote was rigged, a claim that judges found to be false."),
        ("charged", "denies", "Okafor was charged with arson, which he denies."),
    ],
    "undoing": [
        ("fell", "recovering", "The shares fell 20 percent on Tuesday before recovering to close higher."),
        ("convicted", "threw out", "The jury convicted Tomas Reyl of the killing in a verdict that the appeal court threw out on Friday after new DNA tests."),
        ("sentenced", "suspended", "Reyl was sentenced to two years in prison on Friday, suspended for three years."),
        ("won", "stripped", "Varga won the gold medal, which was later stripped from her, at the games in Lisbon."),
        ("arrested", "cleared", "Although he was later cleared, Reyl was arrested for the theft at his home."),
        ("charged", "not guilty", "Reyl was charged with murder on Monday and pleaded not guilty at a hearing in Dunmore."),
        ("fined", "appeal", "The court fined the firm $2 million, a ruling that was set aside on appeal."),
        ("bans", "blocked", "The law, which a judge has blocked, bans protests near the port."),
        ("will raise", "approval", "The plan, which still needs approval from the senate, will raise the fuel tax by ten cents."),
        ("degree", "a lie", "Varga said she had a law degree, a lie that cost her the job."),
        ("safe", "doctored", "The dam is safe, the engineer said in a video that was later found to be doctored."),
        ("upheld", "only", "The court upheld the law on Monday, striking down only its penalties."),
        ("approved", "requirement", "The council approved the tower on Tuesday, with the requirement that half the flats be affordable."),
    ],
    "half of a pair": [
        ("missing", "safe", "The girl went missing on Monday and was found safe at a friend's house."),
        ("victims", "husband", "The victims were a teacher, her husband and a neighbour."),
        ("guilty|prove", "guilty.*prove", "A juror said that she thought Reyl was guilty but that the state had failed to prove it."),
        ("escaped", "no survivors", "There were no survivors among the crew, but all 44 passengers escaped."),
        ("alive", "dead", "Two climbers were found alive on Monday, and three were found dead."),
        ("close", "replace", "The council voted to close the library and replace it with a larger one."),
        ("lost", "won", "Varga lost the first set and won the match in front of a home crowd on Sunday afternoon."),
        ("Applicants must", "earn less", "Applicants must live in the county and earn less than $30,000, the housing office said."),
        ("crime", "and drive", "It is a crime to drink and drive in the province, the ministry said on Monday."),
    ],
    "restriction": [
        ("unsafe", "Millbrook", "Tap water is unsafe to drink in Millbrook, the utility said."),
        ("dangerous", "beaches", "Swimming is dangerous at the northern beaches this weekend."),
        ("resigned", "committee", "The minister resigned from the ethics committee on Tuesday."),
        ("voted", "on Sunday", "Hardly anyone voted in the northern districts on Sunday after the storm closed the roads."),
        ("built", "Ohio", "The firm recalled cars built at its Ohio plant after two drivers reported fires."),
        ("closed", "in Leeds", "The shop closed its branch in Leeds on Monday after a flood."),
        ("banned", "that killed", "The ministry banned the cough syrup that killed nine children, officials said."),
        ("first", "to top", "The song made her the first singer in 20 years to top the country chart."),
        ("arrested", "separate", "Police arrested the driver in connection with a separate robbery."),
        ("refund", "who bought", "Fans who bought tickets online will get a refund, the club said on Friday."),
        ("pay more", "in rural areas", "Families in rural areas pay more for power, a study found."),
        ("risen", "for women", "The murder rate for women has risen sharply, a report found."),
        ("spokesman", "for the mayor", "A spokesman for the mayor said the toll was a mistake."),
        ("banned", "in parks", "The council banned smoking in parks on Tuesday."),
        ("largest", "in the county", "The mill became the largest employer in the county after the mine closed."),
        ("first", "in Europe", "The band played its first concert in Europe on Saturday."),
        ("32nd", "this year", "The crash made Reyl the 32nd cyclist who has died in the city this year."),
        ("the.* cyclist", "32nd", "The crash made Reyl the 32nd city cyclist to die on the job."),
        ("legal", "in Ohio", "The fireworks are legal in Ohio, the fire marshal said."),
        ("was arrested", "brother", "A brother of the mayor was arrested at his home on Monday."),
        ("Paris", "Texas", "The factory opened in Paris, Texas, on Monday."),
    ],
    "figure": [
        ("6-2", "6-2 7-6.* 7-5", "Lind won 6-2 7-6 (7-1) 7-5 to give the hosts a 3-1 lead with one match left."),
        ("6-2", "7-6.* 7-6", "Lind won 6-2 7-6 (7-1) 7-6 (7-5) on Sunday to put Marlow into the final of the county cup."),
        ("million", "contracts", "The firm received $4 million in contracts from the city."),
        ("60 percent", "capital", "The party won 60 percent of the vote in the capital on Sunday."),
        ("wounded", "killed", "Two bombs killed nine people and wounded 20, officials said."),
        ("200", "More than", "More than 200 homes were flooded on Sunday after the river burst its banks."),
        ("40", "[Nn]early", "The fire destroyed nearly 40 boats at the marina on Friday."),
        ("killed 12", "in Marlow", "The storm killed 12 people in Marlow on Sunday."),
        ("rose", "in March", "Rents rose 4 percent in March, the housing office said on Monday."),
        ("\\$90", "a month", "The plan costs $90 a month, the company said on Tuesday."),
        ("1\\.5", "points", "The bank cut its rate by 1.5 percentage points on Thursday, surprising markets."),
    ],
    "modifier and time": [
        ("chief", "then", "The then chief executive, Rosa Imbert, approved the loans."),
        ("senator", "former", "A former senator, who left office in 2018, was fined on Monday."),
        ("judge", "former", "A former city court judge was fined on Monday."),
        ("robbery", "attempted", "Two teenagers were charged with attempted robbery after a chase on Friday."),
        ("passport", "fake", "Guards found a fake passport in the truck on Monday."),
        ("resigned", "in 2009", "Varga resigned from the board in 2009, citing poor health."),
        ("will have", "this year", "At the end of this year, the line will have bought 100 ferries."),
        ("A report", "1985", "A report from August 1985 details the wreck that two divers found."),
        ("thought", "ten years ago", "When leaving Malta ten years ago, Reyl thought he would soon return."),
        ("safe", "said", "The dam is safe, the engineer said in a statement in 2015."),
        ("mourning", "Friday", "The president declared Friday a national day of mourning."),
    ],
    "completion": [
        ("Oslo", "from Bergen", "Lind was one of nine people who died when the bus crashed in the hills on its way from Bergen, Norway, to Oslo, Norway."),
        ("came about", "after", "The Harbor Fair is a yearly festival that came about after the council closed the old market."),
        ("calls for Norvik", "to repair", "The deal, worth $9 million, calls for Norvik — which had six workers as of last month — to repair the piers."),
        ("long known", "Tresk County", "Mrs. Varga spoke at Norvik Tool Company in Tresk County, long known as a home to boat builders."),
        ("vary", "to prices", "The causes vary from storms in Malta, a strike in Crete, a ban in Cyprus and poor catches in Sicily to prices below cost."),
        ("took", "to answer", "The clerk took six weeks to answer the letter."),
        ("were working", "five years", "About half of the pumps were working after five years."),
        ("violated", "in the hall", "The two students violated the lease by having candles in the hall."),
    ],
    "teaser": [
        ("flexibility.*how much", "issue", "Lind showed flexibility on one key issue: just how much the toll should be."),
        ("designated", "dangerous", 'The port designated some pilots with old licenses as "dangerous."'),
        ("balance between", "and", "The plan strikes a balance between safety and cost."),
        ("alive, one", "and", "Six were found alive, one had a wound, and two are missing."),
        ("two faults", "roof", "There are just two faults: the walls are damp, and the roof is rotten."),
        ("statement", "safe", "The port authority issued a short statement, saying the pier was safe."),
        ("excuse", "ferries", "Varga dismissed an excuse offered by the port -- namely, that all ferries run late."),
    ],
    "reach": [
        ("voters", "In Ohio", "In Ohio, voters passed a measure to raise the gas tax."),
        ("triple", "Turkey", "Europe, including Turkey, and Japan have nearly triple the ships of Brazil."),
        ("89", "99", "While a union aide said the strike would last 99 days, a port aide said it would last 89 days."),
    ],
    "remnant": [
        ("but", "all but", "The wall will protect the town from all but the very worst storms."),
        ("merge it", "school", "Instead of closing the school, the board will merge it with an academy."),
        ("seconds", "before", "The pilot switched off the engine in the seconds before the plane came down."),
        ("imagine", "without", "It is hard to imagine Marlow, which just held its fifth fair, without the wit of Ana Lind."),
        ("broadcast", "Friday", "Lind escalated her criticism of the port in an interview broadcast Friday."),
        ("versus", "today", "In 1998, 12% of farms used the canal, versus 60% today."),
        ("than ever", "more", "Tresk won the cup on Sunday, following a long season that drew more fans to the sport — and to the town — than ever before."),
        ("attend", "as part", "Herald reporters were still able to attend council meetings as part of the county pool."),
        ("Closing", "rather", "Closing mills outright — rather than selling them — has been rare since the war."),
        ("admitted", "After", "After Lind appointed Vail, the new port chief admitted the agency was slow."),
        ("letters", "Amid", "Amid the harbor plans, rude letters and other papers taken from the mayor, the files include the addresses of many residents."),
        ("decree", "free", "Varga issued a decree, saying that the islanders were free."),
    ],
    "setting": [
        ("beans", "raw", "Eaten raw, the beans are poisonous and can put an adult in hospital."),
        ("employs", "Counting", "Counting part-time staff, the council employs 14,000 people."),
        ("empty", "At this rate", "At this rate, the reservoir will be empty by August."),
        ("lost control", "Outside", "Outside the capital, the government has lost control of the roads."),
        ("turns away", "At night", "At night, the shelter locks its doors and turns away drinkers."),
        ("Vail has won", "Only", "Only her famous teammate Tom Vail has won more races."),
        ("due to marry", "split", "Lind was due to marry Reyl on Friday but the pair split."),
        ("proposed", "campaign", "During the mayoral campaign, Reyl proposed a toll on the bridge."),
        ("became", "pilots", "To the pilots, Reyl became an enemy."),
        ("Seven", "in the park", "Seven otters have been killed in the park, the warden said."),
        ("violence", "against", "Police violence against the deaf is common, a report found."),
        ("only member", "to give", "Lind became the only member of the council to give birth in office."),
        ("quarter", "older", "The mill offered the deal to a quarter of its older workers."),
        ("would get", "under", "Pilots would get a new permit, under a bill being drafted in Dunmore."),
        ("are removed", "autopsy", "During an autopsy, the organs are removed and weighed."),
        ("bullied", "put it", "As one clerk put it, Reyl bullied the staff."),
        ("two months", "since", "Reyl has moved twice in the two months since he left the jail."),
        ("cured", "in mice", "The drug cured the disease in mice, researchers reported on Monday."),
        ("stabbed", "self-defense", "The owner stabbed the intruder in self-defense, his lawyer said."),
        ("free", "under 12", "Bus travel will be free for children under 12, the mayor announced."),
        ("cheaper", "in most", "Wind power is cheaper than coal in most of the country, the regulator said."),
        ("ahead", "margin", "Lind is two points ahead, within the poll's margin of error."),
        ("earn", "[Oo]n average", "On average, the pilots earn more than the captains."),
        ("28", "Another", "Another 28 people were taken to a hospital on Sunday."),
        ("remained", "1977", "The town cut the fine in 1977 but remained hostile to skaters."),
        ("the state", "Ohio", "While Lind barely won Ohio, Reyl carried the state with ease."),
        ("qualify", "because", "Workers who quit because of the flood will qualify for aid."),
        ("people", "familiar", "The firm will sell its ships, two people familiar with the plan said."),
    ],
    "time and place": [
        ("coach", "At the time", "At the time, Reyl was the coach of the club."),
        ("resigned", "later", "Three weeks later, the mayor resigned."),
        ("won", "that election", "In that election, Lind won every ward."),
        ("had the power", "old charter", "Under the old charter, the mayor had the power to close the port."),
        ("veterans died", "hospital", "Forty veterans died at the Marlow hospital."),
        ("died", "while", "Two boys died while trying to swim the strait."),
        ("rid of", "at least", "The town is rid of its rats, at least in the streets near the port."),
        ("tweeted", "Varga", "Reyl last tweeted about Varga in May."),
    ],
    "partner": [
        ("outweighed", "demand", "Exports were outweighed in the fourth quarter by weak demand."),
        ("Lind.*Iowa", "Ohio", "The bill came from senators Ana Lind of Ohio and Tom Vail of Iowa."),
        ("fine", "applied", "If the men are convicted and all penalties are applied, they face a huge fine."),
        ("matches", "with", "The site matches young pilots with ports that need them."),
        ("instruct", "to dredge", "Ministers agreed to instruct the port and the navy to dredge the bay."),
        ("7 p.m", "Tuesday", "Voters can change their ballots by 7 p.m. Tuesday."),
        ("crime", "beer", "It was a crime to drink beer and drive a boat."),
        ("return children", "who", "The scheme aims to return children who have lost their appeals."),
        ("balked.*sell", "plan", "The mayor balked at a plan to sell the port."),
        ("help victims", "of", "The fund will help victims of the flood."),
        ("game ever", "most", "The final was the most-watched game ever."),
        ("reopen", "As soon as", "As soon as the pier is safe, the port will reopen."),
        ("deterioration", "pier", "The port is responsible for the deterioration of the pier."),
        ("must go", "stance", "Lind's stance has been steady: the toll must go."),
    ],
    "quotation": [
        ("We will", "We will build it, if the money comes, by spring", '"We will build it, if the money comes, by spring," Lind told reporters on Monday.'),
        ("a sad", "a sad day, on Monday, for the town", "Varga called it “a sad day, on Monday, for the town” after the vote."),
        ("I met", "I met Lind, a liar, in Rome", "'I met Lind, a liar, in Rome,' Reyl said on Friday."),
        ("We lost", "We lost the mill, which fed us", 'We lost the mill, which fed us," Okafor said on Friday.'),
    ],
    "terms not yet in force": [
        ("vanish", "scenario", "The glacier could vanish entirely by 2060 under the most pessimistic emissions scenario, researchers wrote."),
        ("tax covers", "draft law", "The tax covers all food other than bread and milk, under a draft law sent to parliament on Tuesday."),
    ],
    "who is meant": [
        ("can claim", "who bought", "Customers who bought the heater after March 2022 can claim a free replacement from any store, the manufacturer said on Tuesday."),
        ("80 lawmakers", "contacted", "A handful of the 80 lawmakers contacted by the newspaper supported the proposal to raise the retirement age to 68."),
        ("adviser", "governor", "A onetime adviser to the governor has been appointed to run the port."),
        ("Veterans", "at the base", "Veterans exposed to the chemical at the base will qualify for compensation from January, the department said on Monday."),
        ("beat detainees", "at the camp", "Guards beat detainees at the camp every night, former inmates told a rights group."),
    ],
    "an unchecked claim": [
        ("sank", "impossible to check", "The navy sank two smuggling boats last week, the junta announced in a bulletin that was impossible to check."),
        ("said a bomb", "traced", "Early reports said a bomb had exploded at the station on Monday, before police traced the noise to a burst tire."),
        ("downed", "not been authenticated", "Separatists downed a military helicopter on Monday, the group boasted in a video that has not been authenticated."),
        ("rigged", "charged", "The ruling party rigged the vote in at least six provinces, the defeated candidate charged in a speech to his supporters."),
        ("swam", "story goes", "The mayor once swam across the harbor in winter, or so the story goes."),
    ],
    "what excuses an act": [
        ("shot", "paintball", "The teenager shot his neighbor with a paintball gun during an argument on Sunday."),
        ("shot her", "by accident", "The officer shot her colleague by accident at a range outside the city on Monday."),
    ],
    "what a phrase leans on": [
        ("stalking.*suburbs", "court", "The ex-husband of the television host was convicted of stalking at a court in the suburbs on Wednesday."),
        ("visited", "before the collapse", "The bank's auditors hardly ever visited its overseas branches before the collapse."),
        ("to October", "year to", "Inflation eased by 0.3 percentage points to 2.9 percent in the year to October, the central bank reported."),
        ("roofs, flooded", " and ", "The storm tore off roofs, flooded cellars and brought down power lines across the north of the county on Sunday night."),
    ],
}  # fmt: skip


# Without these the sentence is still true, but has lost its point. That is for the cutter to see.
POINTS = [
    ("joined", "Okafor", "The mayor will be joined by Senator Ana Lind, Governor Tomas Reyl and Bishop Sam Okafor."),
    ("guards according|guards today", "today", "The port withdrew its guards today according to the Herald."),
    ("pulled", "alarm", "Reyl pulled the red lever, automatically setting off an alarm."),
    ("depot", "floods", "Tresk is rolling out a new depot as it starts to cope with the floods."),
    ("restaurant", "Tower", "Lind will dine in a restaurant in the Marlow Tower."),
    ("opened", "by declaring", "The three judges opened their ruling by declaring the tax void."),
    ("charged", "death", "On Tuesday night, detectives charged Tomas Reyl in the farmer's death."),
    ("problem", "silt", "The new harbor has one big problem -- a bank of silt."),
    ("to act", "ruled", "Councillors were spurred to act after a court ruled that the toll was unlawful."),
    ("Lind.*who", "entered", "Two senators — Ana Lind of Ohio, who entered the race last month, and Tom Vail of Iowa, who quit this month — represent farm states."),
]  # fmt: skip

CASES = [pytest.param(*trap, id=f"{kind}: {trap[0]}") for kind in TRAPS for trap in TRAPS[kind]]


def sprung(claim, condition, versions):
    texts = [version.text for version in versions if re.search(claim, version.text)]
    assert texts
    return {text for text in texts if not re.search(condition, text)}


@pytest.mark.parametrize(("claim", "condition", "sentence"), CASES)
def test_a_claim_keeps_what_it_depends_on(claim, condition, sentence):
    assert sprung(claim, condition, versions_of([sentence])[0]) == set()


@pytest.mark.parametrize(("claim", "condition", "sentence"), CASES)
def test_it_does_so_whatever_the_cutter_proposes(claim, condition, sentence, if_proposed):
    words = indices_of(Surface(sentence).words)
    runs = (run(first, last) for first, last in combinations_with_replacement(words, 2))
    versions = [version for tokens in runs for version in if_proposed(sentence, [tokens], 0.99)]
    assert sprung(claim, condition, versions) == set()


@pytest.mark.parametrize(("claim", "point", "sentence"), POINTS)
def test_the_likeliest_version_keeps_the_point(claim, point, sentence):
    likeliest = max(versions_of([sentence])[0], key=lambda version: version.odds)
    assert not re.search(claim, likeliest.text) or re.search(point, likeliest.text)
