-- :checkhealth nutgraf

local M = {}

local health = vim.health

---@param cmd string[]
local function check_server(cmd)
  if vim.fn.executable(cmd[1]) == 0 then
    return health.error(cmd[1] .. " was not found", {
      "Install it: run `pipx install .` in nutgraf's folder (Python 3.11 or later).",
      'Or say where it is: require("nutgraf").setup({ cmd = { "/path/to/nutgraf-ls" } })',
    })
  end
  local run = vim.system(vim.list_extend({ unpack(cmd) }, { "--version" })):wait(30000)
  if run.code == 0 then
    health.ok(("%s (%s)"):format(vim.trim(run.stdout), vim.fn.exepath(cmd[1])))
  else
    health.error(cmd[1] .. " does not start", { vim.trim(run.stderr) })
  end
end

local function check_drafts(config)
  local clients = vim.lsp.get_clients({ name = "nutgraf" })
  if #clients == 0 then
    health.info("No draft is open. A draft has a file name and one of these file types: "
      .. table.concat(config.filetypes, ", "))
  end
  for _, client in ipairs(clients) do
    for buffer in pairs(client.attached_buffers) do
      local name = vim.fn.fnamemodify(vim.api.nvim_buf_get_name(buffer), ":~:.")
      local draft = require("nutgraf.marks").of(buffer)
      if draft and draft.state == "ready" then
        health.ok(("%s: %d marked"):format(name, #draft.sources))
      else
        health.info(("%s: %s"):format(name, draft and draft.message or "not read yet"))
      end
    end
  end
end

function M.check()
  health.start("nutgraf")
  if vim.fn.has("nvim-0.11") == 0 then
    return health.error("nutgraf needs Neovim 0.11 or later")
  end
  local config = vim.lsp.config.nutgraf
  if type(config.cmd) == "table" then
    check_server(config.cmd)
  end
  -- The first releases of 0.11 cannot tell.
  if vim.lsp.is_enabled and not vim.lsp.is_enabled("nutgraf") then
    health.warn("nutgraf is not switched on", { 'Add require("nutgraf").setup() to init.lua.' })
  end
  check_drafts(config)
end

return M
