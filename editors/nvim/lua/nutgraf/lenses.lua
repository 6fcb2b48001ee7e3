-- Keeps the lenses current. Neovim 0.11 never asks for them by itself. 0.12 asks after an edit,
-- but misses those that change without one, as when the marks settle or a draft is toggled.

local M = {}

local codelens = vim.lsp.codelens
local PAUSE_MS = 300

---@type table<integer, uv.uv_timer_t>
local timers = {}

---@param lenses lsp.CodeLens[]
local function summary(lenses)
  local lines = vim.tbl_map(function(lens)
    return lens.range.start.line .. " " .. lens.command.title
  end, lenses)
  table.sort(lines)
  return table.concat(lines, "\n")
end

---@type lsp.Handler
local function redraw_if_stale(_, lenses, context)
  local drawn = vim.tbl_map(function(entry)
    return entry.lens
  end, codelens.get({ bufnr = context.bufnr, client_id = context.client_id }))
  if summary(drawn) ~= summary(lenses) then
    codelens.enable(false, { bufnr = context.bufnr })
    codelens.enable(true, { bufnr = context.bufnr })
  end
end

---@param client vim.lsp.Client
---@param buffer integer
local function fetch(client, buffer)
  if not client.attached_buffers[buffer] then
    return
  end
  local params = { textDocument = vim.lsp.util.make_text_document_params(buffer) }
  client:request("textDocument/codeLens", params, function(err, lenses, context)
    local current = client.attached_buffers[buffer]
      and context.version == vim.lsp.util.buf_versions[buffer]
    if current and not err then
      local draw = codelens.enable and redraw_if_stale or codelens.on_codelens
      draw(nil, lenses or {}, context)
    end
  end, buffer)
end

---@param client vim.lsp.Client
---@param buffer integer
function M.refresh(client, buffer)
  local waiting = timers[buffer]
  if waiting and not waiting:is_closing() then
    waiting:close()
  end
  timers[buffer] = vim.defer_fn(function()
    fetch(client, buffer)
  end, PAUSE_MS)
end

return M
