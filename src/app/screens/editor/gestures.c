#include "app/screens/editor/workshop.h"

#define REACH 13.0f
#define DRAG_THRESHOLD 4.0f
#define NOTCH_ZOOM 1.25f
#define HELD_ZOOM_PER_S 3.0f
#define NUDGE 2.0f
#define SLOWEST_CURSOR 70.0f
#define FASTEST_CURSOR 520.0f
#define CURSOR_RUN_UP_S 0.7f
#define CURSOR_MARGIN 24.0f
#define LONGEST_STEP_S 0.1f
#define SWING_RAD_PER_UNIT 0.006f
#define NEAREST_M 12.0f
#define FURTHEST_M 500.0f
// Nearer than this to a point, a new one would only make a kink.
#define LEAST_SPAN_M 1.0f

static Aim aim_at_road(const Workshop *workshop, vec2s at) {
    const Track *track = &workshop->project.draft.track;
    if (curve_span_count(track) > 0) {
        CurvePlace place = curve_nearest(track, v3(at.x, at.y, 0), 0);
        bool on_road = glms_vec2_distance(v3_xy(place.centre), at) <
                       fmaxf(place.width_m / 2, REACH / 2 / workshop->chart.scale);
        Part beside = draft_pick(&workshop->project.draft, (Part){0}, v3_xy(place.centre), LEAST_SPAN_M);
        if (on_road && beside.kind == PART_POINT && (track->closed || (place.t > 0 && place.t < 1))) {
            return (Aim){AIM_PART, .part = beside};
        }
        if (on_road && beside.kind != PART_POINT) {
            return (Aim){AIM_INSERT, .place = place};
        }
    }
    bool at_start = part_point(workshop->project.selection) == 0 && track->point_count > 1;
    return (Aim){track->closed ? AIM_NOTHING : AIM_EXTEND, .at_start = at_start};
}

Aim gestures_aim(const Workshop *workshop) {
    const Project *project = &workshop->project;
    const Track *track = &project->draft.track;
    vec2s at = chart_to_world(&workshop->chart, workshop->pointer);
    bool placing = workshop->tool != TOOL_ROAD;
    Part part = draft_pick(&project->draft, placing ? (Part){0} : project->selection, at,
                           (placing ? REACH / 2 : REACH) / workshop->chart.scale);
    if (placing) {
        return (Aim){part.kind == PART_OBSTACLE ? AIM_PART : AIM_PLACE, .part = part};
    }
    if (part.kind == PART_NONE) {
        return aim_at_road(workshop, at);
    }
    int last = track->point_count - 1, selected = part_point(project->selection);
    bool joins_ends =
        part.kind == PART_POINT && (selected == 0 || selected == last) && part.index == last - selected;
    return (Aim){joins_ends && !track->closed && track->point_count >= CURVE_LOOP_POINTS ? AIM_CLOSE
                                                                                         : AIM_PART,
                 .part = part};
}

static Part add_part(Workshop *workshop, Aim aim, vec2s at) {
    Draft *draft = &workshop->project.draft;
    if (aim.kind == AIM_INSERT) {
        return edit_insert(draft, aim.place);
    }
    return aim.kind == AIM_EXTEND ? edit_extend(draft, at, aim.at_start)
                                  : edit_place_obstacle(draft, workshop->tool - TOOL_OBSTACLES, at);
}

// Returns whether it took hold of something that was there already.
static bool press(App *app) {
    Workshop *workshop = app->workshop;
    Project *project = &workshop->project;
    Aim aim = gestures_aim(workshop);
    vec2s at = chart_to_world(&workshop->chart, workshop->pointer);
    workshop->drag = (Drag){DRAG_MAP, .from = workshop->pointer};
    if (aim.kind == AIM_NOTHING) {
        return false;
    }
    bool adds = aim.kind != AIM_PART && aim.kind != AIM_CLOSE;
    Part part = adds ? add_part(workshop, aim, at) : aim.part;
    if (part.kind == PART_NONE) {
        app_notify(app, "A track holds at most %d points and %d obstacles", TRACK_MAX_POINTS,
                   TRACK_MAX_OBSTACLES);
        return false;
    }
    project->selection = part;
    if (adds) {
        project_touch(project);
    }
    workshop->drag.kind = DRAG_PART;
    workshop->drag.offset = glms_vec2_sub(v3_xy(draft_position(&project->draft, part)), at);
    workshop->drag.closes = aim.kind == AIM_CLOSE;
    return aim.kind == AIM_PART;
}

void gestures_end_drag(Workshop *workshop) {
    if (workshop->drag.kind != DRAG_NONE) {
        workshop->drag = (Drag){0};
        project_commit(&workshop->project);
    }
}

static void release(Workshop *workshop) {
    if (!workshop->drag.moved && workshop->drag.closes) {
        edit_close(&workshop->project.draft, true);
    }
    if (!workshop->drag.moved && workshop->drag.kind == DRAG_MAP) {
        workshop->project.selection = (Part){0};
    }
    gestures_end_drag(workshop);
}

static void move_pointer(Workshop *workshop, vec2s to) {
    Project *project = &workshop->project;
    Drag *drag = &workshop->drag;
    vec2s by = glms_vec2_sub(to, workshop->pointer);
    workshop->pointer = to;
    drag->moved |= workshop->steered || glms_vec2_distance(to, drag->from) > DRAG_THRESHOLD;
    if (drag->kind == DRAG_NONE || !drag->moved) {
        return;
    }
    if (drag->kind == DRAG_MAP) {
        chart_pan(&workshop->chart, by);
    } else if (drag->kind == DRAG_VANTAGE) {
        workshop->vantage.swing_rad -= by.x * SWING_RAD_PER_UNIT;
    } else if (drag->kind == DRAG_PART) {
        edit_move(&project->draft, project->selection,
                  glms_vec2_add(chart_to_world(&workshop->chart, to), drag->offset));
        project_touch(project);
    } else {
        // From where the drag began, or the rounding of each small move would add up along the hill.
        project_revert(project);
        edit_height(&project->draft, project->selection.index,
                    drag->height_m + (drag->from.y - to.y) * drag->metres_per_unit, HILL_REACH_M);
    }
}

void gestures_follow_drag(App *app) {
    Workshop *workshop = app->workshop;
    InputEventType type = app->event.type;
    vec2s at = app->ui.event.at;
    if (type == INPUT_POINT || type == INPUT_CLICK || type == INPUT_OTHER_CLICK || type == INPUT_SCROLL) {
        if (workshop->steered) {
            gestures_end_drag(workshop);
            workshop->steered = false;
        }
        if (app->event.panning && !workshop->enlarged) {
            chart_pan(&workshop->chart, glms_vec2_sub(at, workshop->pointer));
        }
        move_pointer(workshop, at);
    }
    if (workshop->drag.kind == DRAG_NONE) {
        return;
    }
    if (type == INPUT_RELEASE) {
        release(workshop);
    } else if (type == INPUT_INTERRUPTION || type == INPUT_CLICK) {
        gestures_end_drag(workshop);
    } else {
        ui_take(&app->ui, UI_POINT);
    }
}

static void zoom(Workshop *workshop, bool preview, float factor) {
    if (preview) {
        workshop->vantage.distance_m = clamp(workshop->vantage.distance_m / factor, NEAREST_M, FURTHEST_M);
    } else {
        chart_zoom(&workshop->chart, workshop->pointer, factor);
    }
}

// At the edge of the map the ground moves instead.
static void move_cursor(Workshop *workshop, vec2s by) {
    workshop->steered = true;
    if (workshop->enlarged) {
        workshop->vantage.swing_rad += by.x * SWING_RAD_PER_UNIT;
        return;
    }
    Rect room = rect_inset(workshop->chart.rect, CURSOR_MARGIN);
    vec2s low = v2(room.x, room.y), high = v2(rect_right(room), rect_bottom(room));
    vec2s wanted = glms_vec2_add(glms_vec2_minv(glms_vec2_maxv(workshop->pointer, low), high), by);
    vec2s allowed = glms_vec2_minv(glms_vec2_maxv(wanted, low), high);
    chart_pan(&workshop->chart, glms_vec2_sub(allowed, wanted));
    move_pointer(workshop, allowed);
}

// Keys report no release, so one press takes hold and the next lets go.
static void take_keys(App *app) {
    Workshop *workshop = app->workshop;
    Ui *ui = &app->ui;
    int right = ui_take_sideways(ui), down = ui_take(ui, UI_DOWN) - ui_take(ui, UI_UP);
    if (right || down) {
        move_cursor(workshop, v2(right * NUDGE, down * NUDGE));
    }
    if (!workshop->enlarged && ui_take(ui, UI_ACCEPT) &&
        chart_shows(&workshop->chart, workshop->pointer, 0)) {
        workshop->steered = true;
        if (workshop->drag.kind != DRAG_NONE || !press(app)) {
            release(workshop);
        }
    }
}

void gestures_take_event(App *app) {
    Workshop *workshop = app->workshop;
    Ui *ui = &app->ui;
    bool on_preview = rect_holds(workshop->layout.preview, ui->event.at);
    if (on_preview || chart_shows(&workshop->chart, ui->event.at, 0)) {
        if (ui_take(ui, UI_SCROLL)) {
            zoom(workshop, on_preview, powf(NOTCH_ZOOM, ui->event.notches));
        } else if (ui_take(ui, UI_POINT)) {
            ui_focus(ui, FOCUS_MAP);
        } else if (on_preview && ui_take(ui, UI_CLICK)) {
            workshop->drag = (Drag){DRAG_VANTAGE, .from = workshop->pointer};
        } else if (ui_take(ui, UI_CLICK)) {
            ui_focus(ui, FOCUS_MAP);
            press(app);
        }
    }
    if (ui->focus == FOCUS_MAP) {
        take_keys(app);
    }
}

void gestures_steer(App *app, float elapsed_s) {
    Workshop *workshop = app->workshop;
    Look look = input_take_look(app->input);
    bool moving = look.held.x != 0 || look.held.y != 0;
    float dt_s = fminf(elapsed_s, LONGEST_STEP_S);
    workshop->held_off &= moving;
    workshop->steering_s = moving ? workshop->steering_s + dt_s : 0;
    if (workshop->question != QUESTION_NONE) {
        workshop->held_off = true;
        return;
    }
    if (look.zoom != 0) {
        zoom(workshop, workshop->enlarged, powf(HELD_ZOOM_PER_S, look.zoom * dt_s));
    }
    if (moving && !workshop->held_off && app->ui.focus <= FOCUS_MAP) {
        float step =
            dt_s * lerp(SLOWEST_CURSOR, FASTEST_CURSOR, smoothstep(0, CURSOR_RUN_UP_S, workshop->steering_s));
        move_cursor(workshop, v2(look.held.x * step, -look.held.y * step));
    }
}
