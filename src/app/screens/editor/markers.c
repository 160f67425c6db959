// What lies over the road on the editor's map: points, handles, obstacles, faults and the pointer's aim.
#include "app/screens/editor/compact.h"
#include "app/screens/editor/workshop.h"

#define POINT_RADIUS 5.0f
#define CROWDED 14.0f // points closer than this are drawn smaller
#define FAULT_RADIUS 20.0f
#define DASH 7.0f
enum { MOST_DASHES = 200 };

static vec2s screen_of(const Workshop *workshop, Part part) {
    return chart_to_screen(&workshop->chart, v3_xy(draft_position(&workshop->project.draft, part)));
}

static void draw_dot(Painter *painter, vec2s at, float radius, Colour colour) {
    painter_disc(painter, at, radius + 1.5f, COLOUR_NIGHT);
    painter_disc(painter, at, radius, colour);
}

void markers_draw_obstacle(Painter *painter, vec2s at, ObstacleKind kind, float radius) {
    if (kind == OBSTACLE_CONE) {
        const vec2s corners[] = {v2(at.x, at.y - 1.2f * radius), v2(at.x + radius, at.y + 0.8f * radius),
                                 v2(at.x - radius, at.y + 0.8f * radius)};
        painter_line(painter, corners, 3, true, 2, COLOUR_NIGHT);
        painter_polygon(painter, corners, 3, colour_from_hex(0xff7a24));
    } else if (kind == OBSTACLE_BARREL) {
        painter_panel(painter, rect_around(at, 1.6f * radius + 2, 2 * radius + 2), 2, COLOUR_NIGHT);
        painter_panel(painter, rect_around(at, 1.6f * radius, 2 * radius), 2, colour_from_hex(0x4aa0ff));
    } else {
        painter_disc(painter, at, radius + 1, COLOUR_MUTED);
        painter_disc(painter, at, radius, COLOUR_NIGHT);
        painter_disc(painter, at, radius * 0.35f, COLOUR_MUTED);
    }
}

static float obstacle_radius(const Chart *chart) {
    return clamp(chart->scale * 1.5f, 3, 8);
}

static void draw_parts(const Workshop *workshop, Painter *painter) {
    const Track *track = &workshop->project.draft.track;
    const Chart *chart = &workshop->chart;
    for (int i = 0; i < track->point_count; i++) {
        vec2s at = screen_of(workshop, (Part){PART_POINT, i});
        vec2s next = screen_of(workshop, (Part){PART_POINT, (i + 1) % track->point_count});
        float room = track->point_count > 1 ? ramp(0, 2 * CROWDED, glms_vec2_distance(at, next)) : 1;
        if (chart_shows(chart, at, POINT_RADIUS)) {
            draw_dot(painter, at, lerp(1, POINT_RADIUS - 0.5f, room), COLOUR_TEXT);
        }
    }
    for (int i = 0; i < track->obstacle_count; i++) {
        markers_draw_obstacle(painter, screen_of(workshop, (Part){PART_OBSTACLE, i}),
                              track->obstacles[i].kind, obstacle_radius(chart));
    }
}

static void draw_selection(const Workshop *workshop, Painter *painter) {
    Part selection = workshop->project.selection;
    if (selection.kind == PART_OBSTACLE) {
        painter_arc(painter, screen_of(workshop, selection), 12, 0, TAU, 2, COLOUR_ACCENT);
    }
    int point = part_point(selection);
    if (point < 0) {
        return;
    }
    vec2s at = screen_of(workshop, (Part){PART_POINT, point});
    for (int step = -1; step <= 1; step += 2) {
        if (curve_neighbour(&workshop->project.draft.track, point, step) >= 0) {
            vec2s tip = screen_of(workshop, (Part){step < 0 ? PART_HANDLE_IN : PART_HANDLE_OUT, point});
            painter_line(painter, (vec2s[]){at, tip}, 2, false, 1.5f, COLOUR_ACCENT);
            painter_panel(painter, rect_around(tip, 11, 11), 2, COLOUR_NIGHT);
            painter_panel(painter, rect_around(tip, 8, 8), 1, COLOUR_ACCENT);
        }
    }
    draw_dot(painter, at, POINT_RADIUS + 1.5f, COLOUR_ACCENT);
}

static void draw_tag(Painter *painter, vec2s at, const char *text, Colour colour) {
    LabelStyle style = style_value(13, colour, ALIGN_CENTRE);
    painter_panel(painter, rect_around(at, label_width(painter, style, text) + 16, 22), 6,
                  colour_faded(COLOUR_NIGHT, 0.88f));
    label_draw(painter, at, style, text);
}

static void draw_faults(const Workshop *workshop, Painter *painter) {
    const TrackFaults *faults = &workshop->readings.faults;
    vec2s last_tag = v2(INFINITY, INFINITY);
    for (const TrackFault *fault = faults->items; fault < faults->items + faults->count; fault++) {
        vec2s at = chart_to_screen(&workshop->chart, v3_xy(fault->position));
        if (fault->to_m <= 0) {
            continue;
        }
        painter_arc(painter, at, FAULT_RADIUS, 0, TAU, 2.5f, COLOUR_ALERT);
        if (glms_vec2_distance(at, last_tag) > 4 * FAULT_RADIUS) {
            draw_tag(painter, v2(at.x, at.y - FAULT_RADIUS - 15), faults_title(fault->kind), COLOUR_ALERT);
            last_tag = at;
        }
    }
}

static void draw_dashes(Painter *painter, vec2s from, vec2s to) {
    int count = min_int((int)(glms_vec2_distance(from, to) / (2 * DASH)), MOST_DASHES);
    for (int i = 1; i < count; i++) {
        const vec2s ends[] = {glms_vec2_lerp(from, to, (i - 0.25f) / count),
                              glms_vec2_lerp(from, to, (i + 0.25f) / count)};
        painter_line(painter, ends, 2, false, 1.5f, colour_faded(COLOUR_TEXT, 0.7f));
    }
}

static void draw_plus(Painter *painter, vec2s at) {
    draw_dot(painter, at, 7, COLOUR_ACCENT);
    painter_rect(painter, rect_around(at, 8, 2), COLOUR_NIGHT);
    painter_rect(painter, rect_around(at, 2, 8), COLOUR_NIGHT);
}

static void draw_aim(const Workshop *workshop, Painter *painter) {
    Aim aim = gestures_aim(workshop);
    int count = workshop->project.draft.track.point_count;
    if (aim.kind == AIM_PART || aim.kind == AIM_CLOSE) {
        painter_arc(painter, screen_of(workshop, aim.part), 11, 0, TAU, 2, COLOUR_TEXT);
    }
    if (aim.kind == AIM_CLOSE) {
        vec2s at = screen_of(workshop, aim.part);
        draw_dashes(painter, screen_of(workshop, (Part){PART_POINT, count - 1 - aim.part.index}), at);
        draw_tag(painter, v2(at.x, at.y - 28), "Close the loop", COLOUR_ACCENT);
    } else if (aim.kind == AIM_INSERT) {
        draw_plus(painter, chart_to_screen(&workshop->chart, v3_xy(aim.place.centre)));
    } else if (aim.kind == AIM_EXTEND) {
        if (count > 0) {
            draw_dashes(painter, screen_of(workshop, (Part){PART_POINT, aim.at_start ? 0 : count - 1}),
                        workshop->pointer);
        }
        draw_plus(painter, workshop->pointer);
    } else if (aim.kind == AIM_PLACE) {
        markers_draw_obstacle(painter, workshop->pointer, workshop->tool - TOOL_OBSTACLES, 6);
    }
}

static void draw_cursor(Painter *painter, vec2s at) {
    for (int i = 0; i < 4; i++) {
        vec2s out = v2(cosf(i * PI / 2), sinf(i * PI / 2));
        const vec2s ends[] = {glms_vec2_add(at, glms_vec2_scale(out, 10)),
                              glms_vec2_add(at, glms_vec2_scale(out, 19))};
        painter_line(painter, ends, 2, false, 4.5f, COLOUR_NIGHT);
        painter_line(painter, ends, 2, false, 2, COLOUR_TEXT);
    }
}

static void draw_scale(Painter *painter, const Chart *chart) {
    float grid_m = chart_grid_m(chart), right = rect_right(chart->rect) - 18,
          y = rect_bottom(chart->rect) - 14;
    float left = right - grid_m * chart->scale;
    painter_line(painter, (vec2s[]){v2(left, y - 6), v2(left, y), v2(right, y), v2(right, y - 6)}, 4, false,
                 1.5f, COLOUR_TEXT);
    label_draw(painter, v2((left + right) / 2, y - 12), style_value(12, COLOUR_TEXT, ALIGN_CENTRE),
               phrase("%.0f m", grid_m).text);
}

static void draw_welcome(Painter *painter, const Chart *chart) {
    vec2s at = v2(rect_centre(chart->rect).x, chart->rect.y + 130);
    style_glass(painter, rect_around(v2(at.x, at.y + 14), 560 * painter->text_zoom, 104));
    label_draw(painter, at, style_display(30, COLOUR_TEXT, ALIGN_CENTRE), "Draw your road");
    label_draw(painter, v2(at.x, at.y + 36), style_body(16, COLOUR_MUTED, ALIGN_CENTRE),
               "Add a point at each bend. End on the first one to make a circuit.");
}

void markers_draw(App *app) {
    const Workshop *workshop = app->workshop;
    Painter *painter = app->display.painter;
    draw_faults(workshop, painter);
    draw_parts(workshop, painter);
    draw_selection(workshop, painter);
    draw_scale(painter, &workshop->chart);
    if (workshop->question != QUESTION_NONE) {
        return;
    }
    if (workshop->project.draft.track.point_count == 0) {
        draw_welcome(painter, &workshop->chart);
    }
    if (app->ui.focus == FOCUS_MAP && chart_shows(&workshop->chart, workshop->pointer, 0)) {
        if (workshop->drag.kind == DRAG_NONE) {
            draw_aim(workshop, painter);
        }
        if (workshop->steered) {
            draw_cursor(painter, workshop->pointer);
        }
    }
}
