# ruff: noqa: E501
"""Each kind of cut is allowed where it is sound, and not where it would break the sentence."""

import re
from itertools import accumulate

import pytest

from nutgraf.language.words import words_of
from nutgraf.shortening.masks import run
from nutgraf.shortening.versions import versions_of

# The cutter is made to propose the words in braces.
ALLOWED = [
    ("Ana Ferreira, {52}, was elected mayor of the town.", "Ana Ferreira was elected mayor of the town"),
    ("Ana Ferreira, {a retired nurse}, won the seat by nine votes.", "Ana Ferreira won the seat by nine votes"),
    ("{The museum's director}, Ana Ferreira, will lead the inquiry.", "Ana Ferreira will lead the inquiry"),
    ("The museum's director, {Ana Ferreira}, will lead the inquiry.", "The museum's director will lead the inquiry"),
    ("{Former Health Secretary} Ana Ferreira will lead the inquiry.", "Ana Ferreira will lead the inquiry"),
    ("The bridge, {which opened in 1961}, will be torn down.", "The bridge will be torn down"),
    ("Ana Ferreira, {who} founded the shipping firm, {has retired}.", "Ana Ferreira founded the shipping firm"),
    ("The port -- {the busiest on the coast} -- has been closed by a strike.", "The port has been closed by a strike"),
    ("The Harbor Transit Agency ({HTA}) has ordered six ferries.", "The Harbor Transit Agency has ordered six ferries"),
    ("Police arrested nine people, {including two teachers}, after the march.", "Police arrested nine people after the march"),
    ("The council approved the stadium plan {on Tuesday night}.", "The council approved the stadium plan"),
    ("{On Tuesday}, the council approved the stadium plan.", "The council approved the stadium plan"),
    ("A truck hit a toll booth, {injuring the driver}.", "A truck hit a toll booth"),
    ("The city will run free ferries, {with extra buses to meet them at both piers}.", "The city will run free ferries"),
    ("Reyl, the town's baker ({since 1990}), has retired.", "Reyl, the town's baker, has retired"),
    ("{Although sales were weak}, the firm raised its dividend.", "The firm raised its dividend"),
    ("The airline grounded its fleet {after a wheel fell off a jet}.", "The airline grounded its fleet"),
    ("{Six people were hurt when} a crane fell on a bus.", "A crane fell on a bus"),
    ("The union rejected the offer, {and nurses will walk out in May}.", "The union rejected the offer"),
    ("{The union rejected the offer, and} nurses will walk out in May.", "Nurses will walk out in May"),
    ("Rebels have seized an airport in {the northern city of} Dunmore.", "Rebels have seized an airport in Dunmore"),
    ("A {massive} landslide buried the coast road.", "A landslide buried the coast road"),
    ("A guard stole the keys, police said {in a statement on Monday}.", "A guard stole the keys, police say"),
    ("The plan is too costly, the mayor told reporters on Monday.", "The plan is too costly, the mayor says"),
    ("Prosecutors said {on Monday that} the clerk forged the deeds.", "Prosecutors say the clerk forged the deeds"),
    ("Ferreira said {on Monday that} she would run again.", "Ferreira said she would run again"),
    ("The lease is void, Lind and Varga said {on Friday}.", "The lease is void, Lind and Varga say"),
    ("Four people died in a bus crash, {officials said on Sunday}.", "Four people died in a bus crash"),
    ("The clerk forged the deeds, according to court papers {filed on Monday}.", "The clerk forged the deeds, according to court papers"),
    ('"We will appeal," said Ana Ferreira, {a lawyer for the family}.', '"We will appeal," says Ana Ferreira'),
    ('Lind called the plan "a disgrace," {adding that he will fight it}.', 'Lind called the plan "a disgrace"'),
    ("The cuts are unlikely to pass, {as the senate rarely accepts a budget unchanged}.", "The cuts are unlikely to pass"),
    ("{In a rare display of unity}, the council backed the ferry plan.", "The council backed the ferry plan"),
    ("The governor lifted the curfew {and praised the town's firefighters}.", "The governor lifted the curfew"),
    ("The senate blocked the ferry bill, {a move that will anger the islands}.", "The senate blocked the ferry bill"),
    ("The plan would give cash to families, {as well as loans to small firms}.", "The plan would give cash to families"),
    ("The Harbor Transit Agency, {or HTA}, will buy six ferries.", "The Harbor Transit Agency will buy six ferries"),
    ("The pilot had not been drinking before the crash {that killed four people}.", "The pilot had not been drinking before the crash"),
    ("The regulator never tested the valves at the plant, an audit found {on Thursday}.", "The regulator never tested the valves at the plant, an audit found"),
    ("The mill will hire 200 workers, its owner said {at a ceremony in Dunmore}.", "The mill will hire 200 workers, its owner says"),
    ("A former teller was charged with fraud, {federal prosecutors said}.", "A former teller was charged with fraud"),
    ("The tax will ruin family farms, Ilse Varga, {the opposition leader}, told a rally in Dunmore {on Saturday}.", "The tax will ruin family farms, Ilse Varga told a rally in Dunmore"),
    ("{The vote came a day after} the mill closed its gates.", "The mill closed its gates"),
    ("{The good news is that} the ferry will run all winter.", "The ferry will run all winter"),
    ("Police questioned two men {who were} seen near the mill.", "Police questioned two men seen near the mill"),
    ("{The team's former coach}, Luis Amaro, will head the review.", "Luis Amaro will head the review"),
    ("{The vote cheered} Ana Lind, {who} has run the port since May.", "Ana Lind has run the port since May"),
    ("Rather than admit the aim -- {to sell the port} -- the mayor blamed the tides.", "Rather than admit the aim, the mayor blamed the tides"),
    ('"{To be honest}, the pier is rotten," Lind said.', '"The pier is rotten," Lind says'),
    ("The dam is safe, Assemblywoman Ana Waters said {on Monday}.", "The dam is safe, Assemblywoman Ana Waters says"),
    ("The dam is safe, Lind said {on Monday} in remarks that she later retracted.", "The dam is safe, Lind said in remarks that she later retracted"),
    ("The ferry sank {in heavy seas}, according to the Herald.", "The ferry sank, according to the Herald"),
    ("The plan, in answer to pilots {whose pay was cut}, is reckless.", "The plan, in answer to pilots, is reckless"),
    ("The ferry was late, {like the bus} -- the tide was out.", "The ferry was late -- the tide was out"),
    ("{When the mill closed}, the mayor said that the town is strong.", "The mayor said that the town is strong"),
    ("Ana Lind, a former pilot {who once flew for the port}, is running for mayor.", "Ana Lind, a former pilot, is running for mayor"),
    ("The port will reward quick work -- {a move that some say will lead staff to rush and reject claims}.", "The port will reward quick work"),
    ("The storm cut power to the town, {blocking roads with fallen trees}.", "The storm cut power to the town"),
    ("The fair will go ahead, {even if it rains}.", "The fair will go ahead"),
    ("Tom Vail ({born in Mont}.) has resigned.", "Tom Vail has resigned"),
    ("Vail, a former governor {and candidate}, is leaving the port.", "Vail, a former governor, is leaving the port"),
    ("The toll has certainly, {in my town}, hurt the shops.", "The toll has certainly hurt the shops"),
    ("The mill closed {in the morning}, according to {new data from} the port.", "The mill closed, according to the port"),
    ("Marlow went four points clear of {city rivals} Tresk.", "Marlow went four points clear of Tresk"),
    ("{Ana Ferreira}, a spokeswoman for the port, blamed the tides.", "A spokeswoman for the port blamed the tides"),
    ("Lind will play {Malta's} Ilse Varga in the final.", "Lind will play Ilse Varga in the final"),
    ("Troops were sent to {take the bridge and} hold the valley.", "Troops were sent to hold the valley"),
    ("Lind said {that the pier was rotten and} that the port would close.", "Lind said that the port would close"),
    ("{Although} the port has hired nine pilots, {ships still wait for days}.", "The port has hired nine pilots"),
    ("Lind spoke to Tomas Reyl {on his show} about the toll.", "Lind spoke to Tomas Reyl about the toll"),
    ("{Rather than raise fares}, the council cut two routes.", "The council cut two routes"),
    ("{In a separate statement}, the union blamed the mayor.", "The union blamed the mayor"),
    ("Lind did not break Reyl's {long-standing} record.", "Lind did not break Reyl's record"),
    ("The board approved the move to {the coastal town of} Marlow.", "The board approved the move to Marlow"),
    ("The mill lost money, {but said that its order book is full}.", "The mill lost money"),
    ("There are five confirmed cases in the county, {health officials said}.", "There are five confirmed cases in the county"),
    ("Fighting grew between the army -- {which has new tanks} -- and the rebels.", "Fighting grew between the army and the rebels"),
    ("The council passed the Harbor Plan ({HP}), which funds the piers.", "The council passed the Harbor Plan, which funds the piers"),
    ("Lind says {in her lifetime}, the town has doubled in size.", "Lind says the town has doubled in size"),
    ("Tresk is a small, {rocky} island off the coast.", "Tresk is a small island off the coast"),
    ("The port used the grant -- {which the state sees as a loan} -- to buy a tug.", "The port used the grant to buy a tug"),
]  # fmt: skip

BROKEN = [
    ("Woo said that the plant is closing in March.", "Woo say that the plant is closing in March"),
    ("The mayor put the cost of the bridge at $40 million.", "The mayor put the cost of the bridge"),
    ("The film is set for release on June 23.", "The film is set on June 23"),
    ("The new terminal is located in Dunmore.", "The new terminal is located"),
    ("The surprise decision to sell came after a year of losses.", "The surprise decision to sell came"),
    ("The harvest festival begins Friday and ends Monday.", "The harvest festival begins and ends Monday"),
    ("Police arrested and questioned the owner of the boat.", "Police arrested"),
    ("The panel includes a lawyer, a nurse and a priest.", "The panel includes a lawyer, a nurse"),
    ("An enormous crane fell on the pier on Monday.", "An crane fell on the pier"),
    ("After Reyl left the firm, he opened a bakery in Dunmore.", "He opened a bakery in Dunmore"),
    ("When Reyl called the director, Ana Ferreira offered him the part.", "Ana Ferreira offered him the part"),
    ("The firm opened a plant in Dunmore, which is 80 miles from the coast.", "The firm opened a plant, which is 80 miles from the coast"),
    ("Lind, who unlike Reyl has won -- six times -- is worried by the draw.", "Lind, who unlike Reyl has won is worried by the draw"),
    ("The package includes money for new buses, repairs to 40 bridges, a tunnel under the harbour and a study of high-speed rail to the capital.", "The package includes money for new buses, repairs to 40 bridges"),
    ('The critic wrote that the play was "a triumph for anyone who enjoys being bored" and advised her readers to stay at home.', "The critic wrote that the play advised her readers to stay at home"),
    ("She said the money was a loan, he said it was a gift, and the judge said that he believed neither of them.", "She said the money was a loan, he said it was a gift"),
    ("The vote capped a tumultuous nine days for the town.", "The vote capped a nine days for the town"),
    ("The league suspended the club for two years after its fans rioted.", "The league suspended the club for"),
    ("Lind defended the coach amid claims his protest was a stunt.", "Lind defended the coach his protest was a stunt"),
    ("With a hearing set for May, Lind vowed to open the files.", "With a hearing, Lind vowed to open the files"),
    ("The fire began burning Monday and was out by Friday.", "The fire began burning and was out by Friday"),
    ("House of Commons Speaker Ana Ferreira has quit the party.", "House of Ana Ferreira has quit the party"),
    ("Lind filed the notice, starting a process that ends next year, on May 4.", "Lind filed the notice on May 4"),
    ("Reyl was one of nine convicts, including two robbers, whom Lind pardoned.", "Reyl was one of nine convicts"),
    ("The two sisters were driving home when their car broke down.", "The two sisters were driving home"),
    ("The judge ordered the suspect, Tomas Reyl, held without bail.", "The judge ordered the suspect, Tomas Reyl"),
    ("The ban was lifted, according to a release from the port.", "The ban was lifted, according to a release"),
    ("We are seeing a reversal, which could sink the bill, and shows how weak Lind is.", "We are seeing a reversal and shows how weak Lind is"),
    ("Detectives spent Monday searching the mill for the knife.", "Detectives spent searching the mill for the knife"),
    ("Lind has one regret -- his feud with a rival -- the great Tomas Reyl.", "Lind has one regret the great Tomas Reyl"),
    ("Columnist and former host Tomas Reyl said Monday that he will retire.", "Columnist and former host Tomas Reyl say he will retire"),
    ("Reyl, who was taken to a hospital on Monday, remained there overnight.", "Reyl remained there overnight"),
    ("The club returned the trophy and took his portrait off the dining wall.", "The club returned the trophy and took his portrait"),
    ("Months after promising to help, the governor has sent in agents.", "Months the governor has sent in agents"),
    ("Police have brought a witness in the murder of a Danish tourist slain in Marlow to Dunmore.", "Police have brought a witness in the murder of a Danish tourist"),
    ('The men died after the car, which was going "very fast," hit a tree and burned.', "The men died after the car"),
    ("A baker promised to pay a week after a court fined him.", "A baker promised to pay a week"),
    ("The thieves were hoping, in part, to embarrass the mayor.", "The thieves were hoping, in part"),
    ("Reyl left the court on Friday after a judge set bail at $2 million, an amount his lawyer called absurd.", "Reyl left the court on Friday, an amount his lawyer called absurd"),
    ("The cows were caught and the wind dropped, but not before the barn fell.", "The cows were caught"),
    ("For as long as anyone can remember, the two towns have been rivals.", "For as long, the two towns have been rivals"),
    ("Fans met the real Reyl on Sunday when, after making the save, he ranted at the referee.", "Fans met the real Reyl on Sunday when, he ranted at the referee"),
    ("The navy fired two missiles at Dunmore on Monday.", "The navy fired two missiles"),
    ("The vase, thought to be a Ming original, sold for $2 million at an auction in Leeds on Friday.", "The vase, thought to be a Ming original"),
    ("The agency released reports on the two crashes.", "The agency reports on the two crashes"),
    ("Pelham and Senate Democratic leader Ana Ferreira are scheduled to meet the governor.", "Ana Ferreira are scheduled to meet the governor"),
    ("There was something beautiful about the wrecked pier.", "There was something about the wrecked pier"),
    ("Critics call the dam, which opened on Monday, a waste of money.", "Critics call the dam, which opened on Monday"),
    ("The club sold 4,000 tickets on Monday, the first day of sales.", "The club sold 4,000 tickets, the first day of sales"),
    ("The senator voted for the bill in committee and against it on the floor.", "The senator voted for the bill in committee and against it"),
    ("The council voted to close the library and replace it with a larger one on the same street.", "The council voted to close the library and replace it"),
    ("The clerk forged the deeds, according to a statement that the paper obtained.", "The clerk forged the deeds, according to a statement that the paper"),
]  # fmt: skip

TIDIED = [
    ("But the bridge stayed open.", "The bridge stayed open"),
    ("However, the bridge stayed open.", "The bridge stayed open"),
    ("And in the meantime, the bridge stayed open.", "The bridge stayed open"),
    ("Second, the bridge stayed open.", "The bridge stayed open"),
    ("The bridge, however, stayed open.", "The bridge stayed open"),
    ("The city also closed two parks.", "The city closed two parks"),
    ("So far, nobody has claimed the prize.", "So far, nobody has claimed the prize"),
    ("Yet another storm has hit the coast.", "Yet another storm has hit the coast"),
    ("However long it takes, the dam will be built.", "However long it takes, the dam will be built"),
    ("Sen. Ana Lind, R-Wis., opposed the toll.", "Sen. Ana Lind opposed the toll"),
    ("Sen. Ana Lind (D-Mont.) opposed the toll.", "Sen. Ana Lind opposed the toll"),
    ("The toll was opposed by Sen. Ana Lind, D-Ohio.", "The toll was opposed by Sen. Ana Lind"),
    ("Sen. Ana Lind, D-N.Y., who chairs the panel, opposed the toll.", "Sen. Ana Lind, who chairs the panel, opposed the toll"),
    ("Ana Lind, R-Wis., a former pilot, opposed the toll.", "Ana Lind, R-Wis., a former pilot, opposed the toll"),
    ("https://example.com/a is down.", "https://example.com/a is down"),
    ("ana@example.com sent the threat.", "ana@example.com sent the threat"),
    ("But eBay kept the listing.", "eBay kept the listing"),
    ("The ship sailed for the U.S.", "The ship sailed for the U.S."),
    ("Will the bridge reopen?", "Will the bridge reopen?"),
    ("She called it “a disgrace.”", "She called it “a disgrace”"),
    ('"We will rebuild the pier.', '"We will rebuild the pier"'),
    ("We will rebuild,” Lind said.", "“We will rebuild,” Lind says"),
    ('“We will rebuild," Lind said.', "“We will rebuild,” Lind says"),
    ("The players' union didn't pay the $5 fee.", "The players' union didn't pay the $5 fee"),
]  # fmt: skip


def texts_of(sentence):
    return [version.text for version in versions_of([sentence])[0]]


@pytest.mark.parametrize(("marked", "version"), ALLOWED)
def test_a_sound_cut_is_allowed(marked, version, if_proposed):
    parts = re.split("[{}]", marked)
    ends = list(accumulate(len(words_of(part).keys) for part in parts))
    runs = [run(start, end - 1) for start, end in zip(ends[::2], ends[1::2], strict=False)]
    assert version in [each.text for each in if_proposed("".join(parts), runs)]


@pytest.mark.parametrize(("sentence", "version"), BROKEN)
def test_a_broken_version_is_not(sentence, version):
    assert version not in texts_of(sentence)


@pytest.mark.parametrize(("sentence", "whole"), TIDIED)
def test_the_first_version_is_the_whole_sentence_tidied(sentence, whole):
    assert texts_of(sentence)[0] == whole
