#include "app/screens/editor/chart.h"

#define FURTHEST_SCALE 0.04f
#define CLOSEST_SCALE 16.0f
#define CLOSEST_FIT_SCALE 1.5f
#define FIT_MARGIN 130.0f
#define LEAST_GRID 50.0f

vec2s chart_to_screen(const Chart *chart, vec2s world) {
    vec2s middle = rect_centre(chart->rect);
    return v2(middle.x + (world.x - chart->centre.x) * chart->scale,
              middle.y - (world.y - chart->centre.y) * chart->scale);
}

vec2s chart_to_world(const Chart *chart, vec2s screen) {
    vec2s middle = rect_centre(chart->rect);
    return v2(chart->centre.x + (screen.x - middle.x) / chart->scale,
              chart->centre.y - (screen.y - middle.y) / chart->scale);
}

bool chart_shows(const Chart *chart, vec2s screen, float margin) {
    return rect_holds(rect_inset(chart->rect, -margin), screen);
}

void chart_pan(Chart *chart, vec2s by) {
    vec2s centre = v2(chart->centre.x - by.x / chart->scale, chart->centre.y + by.y / chart->scale);
    chart->centre = glms_vec2_clamp(centre, -TRACK_FURTHEST_M, TRACK_FURTHEST_M);
}

void chart_zoom(Chart *chart, vec2s about, float factor) {
    vec2s held = chart_to_world(chart, about);
    chart->scale = clamp(chart->scale * factor, FURTHEST_SCALE, CLOSEST_SCALE);
    chart_pan(chart, glms_vec2_sub(about, chart_to_screen(chart, held)));
}

void chart_fit(Chart *chart, Bounds bounds) {
    vec2s size = glms_vec2_adds(glms_vec2_sub(bounds.high, bounds.low), 1);
    float scale =
        fminf((chart->rect.width - FIT_MARGIN) / size.x, (chart->rect.height - FIT_MARGIN) / size.y);
    chart->scale = clamp(scale, FURTHEST_SCALE, CLOSEST_FIT_SCALE);
    chart->centre = glms_vec2_lerp(bounds.low, bounds.high, 0.5f);
}

float chart_grid_m(const Chart *chart) {
    float least_m = LEAST_GRID / chart->scale, decade_m = powf(10, floorf(log10f(least_m)));
    return decade_m * (least_m <= 2 * decade_m ? 2 : (least_m <= 5 * decade_m ? 5 : 10));
}

Viewport chart_pixels(const Painter *painter, Rect rect) {
    float scale = painter->px_per_unit;
    int x = (int)lrintf(rect.x * scale), y = (int)lrintf(rect.y * scale);
    return (Viewport){x, y, (int)lrintf(rect_right(rect) * scale) - x,
                      (int)lrintf(rect_bottom(rect) * scale) - y};
}
