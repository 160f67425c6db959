// A theme as it looks in a city.
#pragma once

#include "art/theme_art.h"

// The theme, with a city's sky, asphalt and greenery.
ThemeArt city_theme_art(Theme theme);
// From 0 by day to 1 at night: how brightly lamps, windows and signs show.
float city_darkness(Theme theme, bool gloomy);
