-- Edits a project as a user would, with Neovim's own client, and prints what it was shown as JSON.
local seen = {}

local function wait(what, condition)
  assert(vim.wait(90000, condition, 20), 'waited in vain for ' .. what)
end

local function go_to(text, further)
  assert(vim.fn.search('\\V' .. text, 'cw') > 0, text)
  vim.fn.cursor(0, vim.fn.col('.') + (further or 0))
end

local function ask(method)
  local client = vim.lsp.get_clients({ bufnr = 0 })[1]
  local params = vim.lsp.util.make_position_params(0, client.offset_encoding)
  return client:request_sync('textDocument/' .. method, params, 90000, 0).result
end

local function is_clean() return #vim.diagnostic.get(0) == 0 end

vim.cmd.edit('main.wesl')
wait('a diagnostic', function() return not is_clean() end)
local problem = vim.diagnostic.get(0)[1]
seen.problem = { problem.code, vim.api.nvim_buf_get_text(0, problem.lnum, problem.col, problem.end_lnum, problem.end_col, {})[1] }

vim.fn.cursor(problem.lnum + 1, problem.col + 1)
vim.lsp.buf.code_action({ apply = true })
wait('the fix', is_clean)

wait('the slow hints', function()
  seen.hints = vim.tbl_map(function(hint) return hint.inlay_hint.label end, vim.lsp.inlay_hint.get({ bufnr = 0 }))
  return vim.list_contains(seen.hints, 'divergent')
end)

go_to('index <')
seen.hover = ask('hover').contents.value
go_to('id.x', 3)
seen.completion = ask('completion').items[2].label
go_to('scale(index', 6)
seen.signature = ask('signatureHelp').signatures[1].label

go_to('scale(index')
vim.lsp.buf.rename('grow')
wait('the rename', function() return vim.api.nvim_get_current_line():find('grow') ~= nil end)
-- Neovim holds back its changes to the other buffer for a moment.
wait('the other half of the rename', function() return ask('definition') ~= nil end)
vim.lsp.buf.definition()
wait('the definition', function() return vim.fn.expand('%:t') == 'util.wesl' end)
seen.definition = vim.api.nvim_get_current_line()
vim.cmd('silent wall')

io.stdout:write(vim.json.encode(seen))
