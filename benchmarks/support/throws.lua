-- For wrk: plays stored contests from their first throw to their eighteenth, 64 at a time.
-- Its arguments are a file of contest ids and the host token that they share.
local AT_A_TIME, THROWS = 64, 18
local ids, token, made = {}, nil, 0

function init(arguments)
  for id in io.lines(arguments[1]) do
    ids[#ids + 1] = id
  end
  token = arguments[2]
end

function request()
  local block = math.floor(made / (AT_A_TIME * THROWS))
  local id = ids[block * AT_A_TIME + made % AT_A_TIME + 1] or "none-left"
  made = made + 1
  return wrk.format("POST", "/contests/" .. id .. "/throws", {
    ["Authorization"] = "Bearer " .. token,
    ["Content-Type"] = "application/json",
    ["Idempotency-Key"] = string.format("%032d", made),
  }, '{"turns": 4}')
end
