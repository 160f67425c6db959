// The editor's map: which part of the world it shows, north up, and where in the window.
#pragma once

#include "app/display.h"
#include "level/road.h"

typedef struct {
    Rect rect;
    vec2s centre; // metres
    float scale;  // a painter's units to the metre
} Chart;

vec2s chart_to_screen(const Chart *chart, vec2s world);
vec2s chart_to_world(const Chart *chart, vec2s screen);
// Whether a place in the window is on the map, or within `margin` of it.
bool chart_shows(const Chart *chart, vec2s screen, float margin);

// Slides the ground by that much.
void chart_pan(Chart *chart, vec2s by);
// The ground at `about` stays where it is.
void chart_zoom(Chart *chart, vec2s about, float factor);
void chart_fit(Chart *chart, Bounds bounds);
// A round distance that is from about 50 to 125 units on the screen.
float chart_grid_m(const Chart *chart);

// The pixels that a rectangle covers.
Viewport chart_pixels(const Painter *painter, Rect rect);
