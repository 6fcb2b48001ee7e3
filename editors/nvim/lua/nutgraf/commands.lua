-- The subcommands of :Nutgraf.

local messages = require("nutgraf.messages")
local sources = require("nutgraf.sources")

local M = {}

local QUIET = { tints = true, lenses = false, diagnostics = false }

--- Each quiet client's own settings, to go back to.
---@type table<integer, table>
local settings_before_quiet = {}

---@param command string
---@param on_reply? fun(result: table)
local function on_server(command, on_reply)
  ---@param client vim.lsp.Client
  return function(client)
    local call = { title = command, command = command, arguments = { vim.uri_from_bufnr(0) } }
    client:exec_cmd(call, { bufnr = vim.api.nvim_get_current_buf() }, function(err, result)
      if err then
        messages.say(err.message, vim.log.levels.ERROR)
      elseif on_reply then
        on_reply(result)
      end
    end)
  end
end

---@param client vim.lsp.Client
local function preview(client)
  local buffer = vim.api.nvim_get_current_buf()
  local params = { textDocument = vim.lsp.util.make_text_document_params(buffer) }
  client:request("nutgraf/suggestion", params, function(err, suggestion)
    if err or not suggestion or suggestion == vim.NIL then
      local draft = require("nutgraf.marks").of(buffer) or {}
      return messages.say(err and err.message or draft.message or "still reading this draft")
    end
    local lines = vim.tbl_map(function(bullet)
      local sign = bullet.inBlock and "✓" or "-"
      return ("%s %s (%.0f%%)"):format(sign, bullet.text, bullet.score * 100)
    end, suggestion.bullets)
    if type(suggestion.notice) == "string" then
      table.insert(lines, suggestion.notice)
    end
    vim.lsp.util.open_floating_preview(#lines > 0 and lines or { "None" }, "", {
      border = "rounded",
      title = " Likely highlights ",
      focus_id = "nutgraf",
    })
  end, buffer)
end

---@param client vim.lsp.Client
local function quiet(client)
  local before = settings_before_quiet[client.id]
  settings_before_quiet[client.id] = not before and client.settings or nil
  client.settings = before or vim.tbl_deep_extend("force", client.settings, { nutgraf = QUIET })
  local section = client.settings.nutgraf or vim.empty_dict()
  client:notify("workspace/didChangeConfiguration", { settings = { nutgraf = section } })
end

---@type table<string, fun(client: vim.lsp.Client)>
local SUBCOMMANDS = {
  insert = on_server("nutgraf.insertHighlights"),
  replace = on_server("nutgraf.replaceHighlights"),
  topics = on_server("nutgraf.showTopics"),
  toggle = on_server("nutgraf.toggle", function(result)
    messages.say(result.enabled and "on for this draft" or "off for this draft")
  end),
  preview = preview,
  quiet = quiet,
  list = sources.list,
  next = function()
    sources.jump(1)
  end,
  previous = function()
    sources.jump(-1)
  end,
}

---@return string[]
function M.names()
  local names = vim.tbl_keys(SUBCOMMANDS)
  table.sort(names)
  return names
end

---@param name string
function M.run(name)
  local subcommand = SUBCOMMANDS[vim.trim(name)]
  local client = vim.lsp.get_clients({ name = "nutgraf", bufnr = 0 })[1]
  if not subcommand then
    messages.say("use one of " .. table.concat(M.names(), ", "), vim.log.levels.ERROR)
  elseif not client then
    messages.say("nutgraf is not running here: see :checkhealth nutgraf", vim.log.levels.WARN)
  else
    subcommand(client)
  end
end

return M
