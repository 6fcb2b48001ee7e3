-- The configuration that `vim.lsp.enable("nutgraf")` finds. Everything hangs on handlers, which
-- leaves `on_attach` free for the writer's own use.

---@type vim.lsp.Config
return {
  cmd = { "nutgraf-ls" },
  filetypes = { "markdown", "markdown.mdx", "mdx", "text", "html" },
  root_dir = function(buffer, start)
    -- A buffer without a name has no URI, so Neovim would apply its edits to another buffer.
    if vim.api.nvim_buf_get_name(buffer) ~= "" then
      start(vim.fs.root(buffer, { "nutgraf.toml", ".git" }))
    end
  end,
  capabilities = { experimental = { nutgraf = true } },
  handlers = {
    ["nutgraf/marks"] = function(_, marks, context)
      require("nutgraf.marks").receive(marks, context.client_id)
    end,
    ["window/showMessage"] = function(_, params)
      require("nutgraf.messages").show(params)
    end,
    ["window/showMessageRequest"] = function(...)
      return require("nutgraf.messages").offer(...)
    end,
  },
}
