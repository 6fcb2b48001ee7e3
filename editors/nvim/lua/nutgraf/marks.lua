-- The latest that the server has said of each draft: see `nutgraf/marks` in docs/protocol.md.

local lenses = require("nutgraf.lenses")
local tints = require("nutgraf.tints")

local M = {}

--- A marked sentence, in rows and bytes counted from 0.
---@class nutgraf.Source
---@field row integer
---@field col integer
---@field end_row integer
---@field end_col integer
---@field score number

---@class nutgraf.Draft
---@field state "ready"|"off"|"error"
---@field message? string Why it is not ready
---@field sources nutgraf.Source[]

---@type table<integer, nutgraf.Draft>
local drafts = {}

---@param position lsp.Position
local function byte_column(buffer, position, encoding)
  local line = vim.api.nvim_buf_get_lines(buffer, position.line, position.line + 1, true)[1]
  return vim.str_byteindex(line, encoding, position.character, false)
end

--- A mark is a hint, which Neovim would underline and flag in the margin like a fault.
---@param client vim.lsp.Client
local function calm_diagnostics(client)
  local findings = { severity = { min = vim.diagnostic.severity.INFO } }
  local options = {}
  for _, name in ipairs({ "underline", "signs", "virtual_text", "virtual_lines" }) do
    local own = vim.diagnostic.config()[name]
    if own and type(own) ~= "function" then
      options[name] = vim.tbl_extend("keep", own == true and {} or own, findings)
    end
  end
  vim.diagnostic.config(options, vim.lsp.diagnostic.get_namespace(client.id))
end

function M.receive(params, client_id)
  local client = vim.lsp.get_client_by_id(client_id)
  -- `vim.uri_to_bufnr` would bring back a buffer that has just been closed.
  local attached = vim.tbl_keys(client and client.attached_buffers or {})
  local buffer = vim.iter(attached):find(function(open)
    return vim.api.nvim_buf_is_loaded(open) and vim.uri_from_bufnr(open) == params.uri
  end)
  -- Ranges for an older text would land on the wrong words, and newer ones are on their way.
  if not (client and buffer) or params.version ~= vim.lsp.util.buf_versions[buffer] then
    return
  end
  if not drafts[buffer] then
    calm_diagnostics(client)
  end

  local sources = vim.tbl_map(function(mark)
    return {
      row = mark.range.start.line,
      col = byte_column(buffer, mark.range.start, client.offset_encoding),
      end_row = mark.range["end"].line,
      end_col = byte_column(buffer, mark.range["end"], client.offset_encoding),
      score = mark.score,
    }
  end, params.marks)
  local message = params.message ~= vim.NIL and params.message or nil
  drafts[buffer] = { state = params.state, message = message, sources = sources }
  tints.paint(buffer, params.tints and sources or {})
  lenses.refresh(client, buffer)
end

---@param buffer integer
---@return nutgraf.Draft?
function M.of(buffer)
  return drafts[buffer]
end

vim.api.nvim_create_autocmd("LspDetach", {
  group = vim.api.nvim_create_augroup("nutgraf.marks", {}),
  callback = function(event)
    local client = vim.lsp.get_client_by_id(event.data.client_id)
    if client and client.name == "nutgraf" then
      drafts[event.buf] = nil
      tints.paint(event.buf, {})
    end
  end,
})

return M
