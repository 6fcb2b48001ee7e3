-- The soft background of each source.

local M = {}

local namespace = vim.api.nvim_create_namespace("nutgraf.tints")

local TEAL = 0x14b8a6
-- `from` is the lowest score that gets a tint. `dark` and `light` serve 256-colour terminals.
local TINTS = {
  { name = "Strong", from = 0.5, share = 0.28, dark = 23, light = 123 },
  { name = "Medium", from = 0.3, share = 0.2, dark = 237, light = 159 },
  { name = "Faint", from = 0, share = 0.13, dark = 235, light = 195 },
}
-- Under syntax colours, so that a tint never hides what a colour scheme draws.
local PRIORITY = 40

local function blend(base, colour, share)
  local mixed = 0
  for _, place in ipairs({ 0x10000, 0x100, 1 }) do
    local from, to = math.floor(base / place) % 256, math.floor(colour / place) % 256
    mixed = mixed + math.floor(from + (to - from) * share) * place
  end
  return mixed
end

--- Mixes the tints from the colour scheme's background. The public groups only link to these, by
--- default, so a scheme's or a writer's own definition always wins.
local function define()
  local shade = vim.o.background
  local paper = vim.api.nvim_get_hl(0, { name = "Normal", link = false }).bg
    or (shade == "dark" and 0x1c1c1c or 0xffffff)
  for _, tint in ipairs(TINTS) do
    local mixed = "NutgrafMixed" .. tint.name
    vim.api.nvim_set_hl(0, mixed, { bg = blend(paper, TEAL, tint.share), ctermbg = tint[shade] })
    vim.api.nvim_set_hl(0, "NutgrafTint" .. tint.name, { link = mixed, default = true })
  end
end

---@param buffer integer
---@param sources nutgraf.Source[]
function M.paint(buffer, sources)
  vim.api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
  for _, source in ipairs(sources) do
    local tint = vim.iter(TINTS):find(function(candidate)
      return source.score >= candidate.from
    end)
    vim.api.nvim_buf_set_extmark(buffer, namespace, source.row, source.col, {
      end_row = source.end_row,
      end_col = source.end_col,
      hl_group = "NutgrafTint" .. tint.name,
      priority = PRIORITY,
    })
  end
end

local group = vim.api.nvim_create_augroup("nutgraf.tints", {})
vim.api.nvim_create_autocmd("ColorScheme", { group = group, callback = define })
vim.api.nvim_create_autocmd("OptionSet", {
  group = group,
  pattern = "background",
  callback = define,
})
define()

return M
