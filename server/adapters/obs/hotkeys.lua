-- Tablecue's hotkeys for OBS. Add this file under Tools > Scripts, then choose keys under Settings > Hotkeys.
-- It holds no password and opens no connection: a press is handed to OBS's own WebSocket server.
local obs = obslua

-- The actions at the time of download. Tablecue sends later ones, so this file need not be saved again.
local BUILT_IN = --[[ACTIONS]] nil

local PREFIX = "tablecue."
local REPORT = "_report"
local DONE = 100
local MAILBOX_MS = 3000

local settings = nil
local stamp = "none"
local hotkeys = {}

-- Routes. A message is only ever made of letters, digits and "_-:", so it needs no escaping.

local function open_libobs(ffi)
  local places = { "obs", "libobs.so.0", "/Applications/OBS.app/Contents/Frameworks/libobs.framework/Versions/A/libobs" }
  local function usable(library)
    return pcall(function() return library.obs_get_proc_handler end)
  end
  if usable(ffi.C) then return ffi.C end
  for _, place in ipairs(places) do
    local loaded, library = pcall(ffi.load, place)
    if loaded and usable(library) then return library end
  end
end

-- Asks obs-websocket, through its interface for plugins, to broadcast the message. Throws where ffi cannot do that.
local function open_ffi_route()
  local ffi = require("ffi")
  ffi.cdef([[
    struct tablecue_calldata { void *stack; size_t used; size_t allocated; bool is_fixed; };
    struct tablecue_response { unsigned int code; char *remark; char *json; };
    void *obs_get_proc_handler(void);
    bool proc_handler_call(void *, const char *, struct tablecue_calldata *);
    void calldata_set_data(struct tablecue_calldata *, const char *, const void *, size_t);
    bool calldata_get_data(const struct tablecue_calldata *, const char *, void *, size_t);
    void bfree(void *);
  ]])
  -- Inside OBS, `error` only logs; `assert` throws.
  local libobs = assert(open_libobs(ffi), "libobs was not found")

  local function pointer_from(owner, procedure, field, texts)
    local calldata = ffi.new("struct tablecue_calldata")
    local pointer = ffi.new("void *[1]")
    for name, text in pairs(texts or {}) do
      libobs.calldata_set_data(calldata, name, text, text:len() + 1)
    end
    local called = libobs.proc_handler_call(owner, procedure, calldata)
    local answered = called and libobs.calldata_get_data(calldata, field, pointer, ffi.sizeof(pointer))
    libobs.bfree(calldata.stack)
    assert(answered and pointer[0] ~= nil, procedure .. " gave no answer")
    return pointer[0]
  end

  return function(message)
    local websocket = pointer_from(libobs.obs_get_proc_handler(), "obs_websocket_api_get_ph", "ph")
    local response = ffi.cast("struct tablecue_response *", pointer_from(websocket, "call_request", "response", {
      request_type = "BroadcastCustomEvent",
      request_data = '{"eventData":{"tablecue":"' .. message .. '"}}',
    }))
    local code = response.code
    libobs.bfree(response.remark)
    libobs.bfree(response.json)
    libobs.bfree(response)
    assert(code == DONE, "obs-websocket answered " .. code)
  end
end

-- obs-websocket announces every new source by name. This one is in no scene, and is gone at once.
local announced = 0
local function announce(message)
  announced = announced + 1
  obs.obs_source_release(obs.obs_source_create("color_source", "tablecue:" .. message .. ":" .. announced, nil, nil))
end

local has_ffi, broadcast = pcall(open_ffi_route)

local function send(kind, value)
  local message = kind .. ":" .. value
  local wanted = has_ffi and not obs.obs_data_get_bool(settings, "avoid_ffi")
  if not (wanted and pcall(broadcast, message)) then announce(message) end
end

-- Hotkeys. Their keys stay in the script's settings even when an action goes, in case it comes back.

local function remember_keys(id)
  local keys = obs.obs_hotkey_save(hotkeys[id].handle)
  obs.obs_data_set_array(settings, PREFIX .. id, keys)
  obs.obs_data_array_release(keys)
end

local function add_hotkey(id, label, run)
  local function callback(pressed)
    if pressed then run() end
  end
  local handle = obs.obs_hotkey_register_frontend(PREFIX .. id, "Tablecue: " .. label, callback)
  hotkeys[id] = { handle = handle, callback = callback }
  local keys = obs.obs_data_get_array(settings, PREFIX .. id)
  obs.obs_hotkey_load(handle, keys)
  obs.obs_data_array_release(keys)
end

local function offer(list)
  local kept = { [REPORT] = true }
  for _, action in ipairs(list.actions) do
    kept[action.id] = true
    if hotkeys[action.id] then
      obs.obs_hotkey_set_description(hotkeys[action.id].handle, "Tablecue: " .. action.label)
    else
      add_hotkey(action.id, action.label, function() send("press", action.id) end)
    end
  end
  for id, hotkey in pairs(hotkeys) do
    if not kept[id] then
      remember_keys(id)
      obs.obs_hotkey_unregister(hotkey.callback)
      hotkeys[id] = nil
    end
  end
  stamp = list.stamp
end

local function is_word(text)
  return text:match("^[a-z0-9%-]+$") ~= nil
end

-- Takes over the reference to `data`.
local function list_in(data)
  if not data then return nil end
  local list = { stamp = obs.obs_data_get_string(data, "stamp"), actions = {} }
  local items = obs.obs_data_get_array(data, "actions")
  for index = 0, obs.obs_data_array_count(items) - 1 do
    local item = obs.obs_data_array_item(items, index)
    local action = { id = obs.obs_data_get_string(item, "id"), label = obs.obs_data_get_string(item, "label") }
    obs.obs_data_release(item)
    if is_word(action.id) then table.insert(list.actions, action) end
  end
  obs.obs_data_array_release(items)
  obs.obs_data_release(data)
  return is_word(list.stamp) and list or nil
end

-- obs-websocket cannot talk to a script, but it can change a source's settings. So for a few seconds after each
-- report there is a source, in no scene, in which Tablecue may leave a newer list before it asks again.
local mailbox = nil

local function close_mailbox()
  obs.timer_remove(close_mailbox)
  if mailbox then obs.obs_source_release(mailbox) end
  mailbox = nil
end

local function read_mailbox()
  local mail = obs.obs_source_get_settings(mailbox)
  local list = list_in(obs.obs_data_get_obj(mail, "list"))
  if list then
    offer(list)
    local sent = obs.obs_data_get_obj(mail, "list")
    obs.obs_data_set_obj(settings, "list", sent)
    obs.obs_data_release(sent)
  end
  obs.obs_data_release(mail)
end

local function report()
  if mailbox then
    read_mailbox()
  else
    mailbox = obs.obs_source_create("color_source", "Tablecue mailbox", nil, nil)
    obs.timer_add(close_mailbox, MAILBOX_MS)
  end
  send("report", stamp)
end

-- What OBS calls.

function script_description()
  return "<b>Tablecue hotkeys</b><br>Choose keys under Settings &gt; Hotkeys: each entry begins with Tablecue. "
    .. "The Tablecue panel shows the last key that it received."
end

function script_properties()
  local properties = obs.obs_properties_create()
  obs.obs_properties_add_bool(properties, "avoid_ffi", "Always use the fallback route")
  return properties
end

function script_load(saved)
  settings = saved
  offer(list_in(obs.obs_data_get_obj(settings, "list")) or BUILT_IN)
  add_hotkey(REPORT, "(report to the panel; needs no key)", report)
end

function script_save()
  for id in pairs(hotkeys) do remember_keys(id) end
end

function script_unload()
  if mailbox then obs.obs_source_release(mailbox) end
end
