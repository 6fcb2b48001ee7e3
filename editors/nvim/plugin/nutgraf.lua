if vim.g.loaded_nutgraf then
  return
end
vim.g.loaded_nutgraf = true

local commands = require("nutgraf.commands")

vim.api.nvim_create_user_command("Nutgraf", function(call)
  commands.run(call.args)
end, {
  nargs = 1,
  bar = true,
  desc = "Story highlights for this draft",
  complete = function(typed)
    return vim.tbl_filter(function(name)
      return vim.startswith(name, typed)
    end, commands.names())
  end,
})

for _, name in ipairs(commands.names()) do
  vim.keymap.set("n", ("<Plug>(nutgraf-%s)"):format(name), function()
    commands.run(name)
  end, { desc = "Nutgraf " .. name })
end
