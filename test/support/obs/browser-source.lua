-- For tests: Debian builds OBS without its browser source, so this registers a kind of that name that loads no page.
-- It keeps settings, has a size, and prints a line when its refresh button is pressed.
local obs = obslua

local function measure(page, settings)
  page.width = obs.obs_data_get_int(settings, "width")
  page.height = obs.obs_data_get_int(settings, "height")
  page.url = obs.obs_data_get_string(settings, "url")
  return page
end

if obs.obs_source_get_display_name("browser_source") == nil then
  print("pretending to be a browser")
  obs.obs_register_source({
    id = "browser_source",
    type = obs.OBS_SOURCE_TYPE_INPUT,
    output_flags = obs.OBS_SOURCE_VIDEO + obs.OBS_SOURCE_AUDIO + obs.OBS_SOURCE_CUSTOM_DRAW,
    get_name = function() return "Pretend browser" end,
    create = function(settings) return measure({}, settings) end,
    update = measure,
    destroy = function() end,
    video_render = function() end,
    get_width = function(page) return page.width end,
    get_height = function(page) return page.height end,
    get_properties = function(page)
      local properties = obs.obs_properties_create()
      obs.obs_properties_add_button(properties, "refreshnocache", "Refresh", function()
        print("refreshed " .. page.url)
        return false
      end)
      return properties
    end,
  })
end
