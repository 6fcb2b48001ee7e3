local M = {}

---@class nutgraf.Options
---@field cmd? string[] How to start the server
---@field filetypes? string[]
---@field settings? table<string, any> Spelled as in nutgraf.toml

--- Switches nutgraf on for every draft.
---@param options? nutgraf.Options
function M.setup(options)
  if vim.fn.has("nvim-0.11") == 0 then
    vim.notify("nutgraf needs Neovim 0.11 or later", vim.log.levels.ERROR)
    return
  end
  options = options or {}
  for name in pairs(options) do
    if not vim.list_contains({ "cmd", "filetypes", "settings" }, name) then
      error(("nutgraf: setup() takes cmd, filetypes and settings, not %s"):format(name), 0)
    end
  end
  local has_settings = next(options.settings or {}) ~= nil
  vim.lsp.config("nutgraf", {
    cmd = options.cmd,
    filetypes = options.filetypes,
    settings = has_settings and { nutgraf = options.settings } or nil,
  })
  vim.lsp.enable("nutgraf")
end

return M
