-- Moving among the marked sentences of the current buffer.

local messages = require("nutgraf.messages")

local M = {}

--- The current buffer's sources. Where there are none, says why.
---@return nutgraf.Source[]
local function current()
  local draft = require("nutgraf.marks").of(vim.api.nvim_get_current_buf())
  if not draft then
    messages.say("still reading this draft")
  elseif #draft.sources == 0 then
    messages.say(draft.message or "no sentence is marked")
  end
  return draft and draft.sources or {}
end

--- Goes to the next source (1) or the one before (-1), round the ends.
---@param direction 1|-1
function M.jump(direction)
  local sources = vim.iter(current())
  if direction < 0 then
    sources:rev()
  end
  local first = sources:peek()
  local row, col = unpack(vim.api.nvim_win_get_cursor(0))
  local target = sources:find(function(source)
    local ahead = source.row + 1 == row and source.col - col or source.row + 1 - row
    return ahead * direction > 0
  end) or first
  if target then
    vim.cmd("normal! m'")
    vim.api.nvim_win_set_cursor(0, { target.row + 1, target.col })
  end
end

--- Fills the location list, and opens it.
function M.list()
  local buffer = vim.api.nvim_get_current_buf()
  local items = vim.tbl_map(function(source)
    local lines =
      vim.api.nvim_buf_get_text(buffer, source.row, source.col, source.end_row, source.end_col, {})
    return {
      bufnr = buffer,
      lnum = source.row + 1,
      col = source.col + 1,
      text = ("%.0f%%  %s"):format(source.score * 100, table.concat(lines, " ")),
    }
  end, current())
  if #items > 0 then
    vim.fn.setloclist(0, {}, " ", { title = "Likely highlights", items = items })
    vim.cmd.lopen({ count = math.min(#items, 10) })
    vim.opt_local.wrap = false
  end
end

return M
