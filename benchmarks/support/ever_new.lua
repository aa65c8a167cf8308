-- For wrk: never asks for the same address twice. The service ignores the parameter `_`.
local made = os.time() * 1e5 % 1e12

function request()
  made = made + 1
  return wrk.format(nil, string.format("%s&_=%.0f", wrk.path, made))
end
