-- What nutgraf says to the writer: one line, and no prompt that she did not ask for.

local M = {}

local LEVELS = { vim.log.levels.ERROR, vim.log.levels.WARN }

---@param text string
---@param level? integer
function M.say(text, level)
  vim.notify(text:find("nutgraf") and text or "nutgraf: " .. text, level or vim.log.levels.INFO)
end

---@param params lsp.ShowMessageParams
function M.show(params)
  M.say(params.message, LEVELS[params.type])
end

--- Neovim would put the offer on saving as a question that takes over the keyboard.
---@param params lsp.ShowMessageRequestParams
function M.offer(err, params, context)
  if vim.tbl_get(params, "actions", 1, "title") ~= "Insert" then
    return vim.lsp.handlers["window/showMessageRequest"](err, params, context)
  end
  M.say("highlights are ready: use :Nutgraf insert or :Nutgraf preview")
  return vim.NIL
end

return M
