// The editor's side panel: the preview, the track's settings and the selection's.
#include "app/screens/editor/compact.h"
#include "app/screens/editor/workshop.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define MARGIN 8.0f
#define HEADING_HEIGHT 30.0f
#define HEIGHT_STEP_M 0.5f
#define DEGREE_RAD (PI / 180)
#define ZOOM_BUTTON_WIDTH 76.0f
enum { SHIFT_STEPS = 5 };

typedef struct {
    App *app;
    Project *project;
    Draft *draft;
    Rect row;
} Inspector;

static Rect next_row(Inspector *inspector) {
    return rect_next_row(&inspector->row, COMPACT_GAP);
}

static void heading(Inspector *inspector, const char *caption) {
    label_draw(inspector->app->ui.painter, v2(inspector->row.x + 2, inspector->row.y + HEADING_HEIGHT / 2),
               style_caption(COLOUR_ACCENT, ALIGN_LEFT), caption);
    inspector->row.y += HEADING_HEIGHT;
}

static int stepper(Inspector *inspector, const char *label, Phrase shown) {
    shown.text[0] = (char)toupper((unsigned char)shown.text[0]);
    return compact_stepper(&inspector->app->ui, next_row(inspector), label, shown.text);
}

static int number_stepper(Inspector *inspector, const char *label, Phrase shown) {
    return stepper(inspector, label, shown) * (inspector->app->event.shift ? SHIFT_STEPS : 1);
}

static bool half_button(Inspector *inspector, int side, const char *label, bool enabled) {
    Rect rect = rect_half(side == 0 ? inspector->row : next_row(inspector), side, COMPACT_GAP);
    return compact_button(&inspector->app->ui, rect, label, compact_enabled(enabled));
}

static void run_preview(App *app) {
    Workshop *workshop = app->workshop;
    Painter *painter = app->ui.painter;
    Rect rect = workshop->layout.preview;
    bool shown = preview_level(workshop->preview);
    if (shown && painter->drawing) {
        preview_draw(workshop->preview, &app->display, rect, workshop->vantage,
                     &workshop->project.committed.track);
    } else {
        painter_rect(painter, rect, COLOUR_NIGHT);
        label_draw(painter, rect_centre(rect), style_body(14, COLOUR_MUTED, ALIGN_CENTRE),
                   workshop->readings.buildable ? "Building the landscape…"
                                                : "Your road will appear here in 3D");
    }
    if (shown && preview_is_building(workshop->preview)) {
        Rect tag = {rect.x + MARGIN, rect.y + MARGIN, 88, 20};
        painter_panel(painter, tag, COMPACT_RADIUS, COLOUR_GLASS);
        label_draw(painter, rect_centre(tag), style_caption(COLOUR_TEXT, ALIGN_CENTRE), "UPDATING");
    }
    Rect button = {rect_right(rect) - ZOOM_BUTTON_WIDTH - MARGIN, rect_bottom(rect) - 24 - MARGIN,
                   ZOOM_BUTTON_WIDTH, 24};
    if (compact_button(&app->ui, button, workshop->enlarged ? "Map" : "Enlarge", compact_enabled(shown))) {
        actions_run(app, ACTION_ENLARGE);
        ui_focus(&app->ui, FOCUS_MAP);
    }
}

static void run_track(Inspector *inspector) {
    Workshop *workshop = inspector->app->workshop;
    Ui *ui = &inspector->app->ui;
    Track *track = &inspector->draft->track;
    heading(inspector, "TRACK");
    workshop->inspector_focus = ui->item_count;
    if (compact_link(ui, next_row(inspector), "Name", track->name)) {
        memcpy(workshop->typed_name, track->name, sizeof track->name);
        workshop->next_question = QUESTION_RENAME;
    }
    if (compact_link(ui, next_row(inspector), "Terrain seed", phrase("%u", track->terrain_seed).text)) {
        workshop->typed_seed = track->terrain_seed;
        workshop->next_question = QUESTION_TERRAIN;
    }
    int step = stepper(inspector, "Theme", phrase("%s", theme_names[track->theme]));
    if (step) {
        edit_theme(inspector->draft, wrap_int((int)track->theme + step, THEME_COUNT));
    }
    step = number_stepper(inspector, "Laps", phrase("%d", track->laps));
    track->laps = clamp_int(track->laps + step, 1, MAX_LAPS);
    if (half_button(inspector, 0, track->closed ? "Open the loop" : "Close the loop",
                    track->point_count >= CURVE_LOOP_POINTS)) {
        edit_close(inspector->draft, !track->closed);
    }
    if (half_button(inspector, 1, "Reverse", track->point_count > 1)) {
        Part *selection = &inspector->project->selection;
        int point = edit_reverse(inspector->draft, max_int(part_point(*selection), 0));
        *selection = part_point(*selection) < 0 ? *selection : (Part){PART_POINT, point};
    }
}

static void run_point_numbers(Inspector *inspector, int index) {
    Draft *draft = inspector->draft;
    TrackPoint *point = &draft->track.points[index];
    int step = number_stepper(inspector, "Width", phrase("%.1f m", point->width_m));
    if (step) {
        edit_width(draft, index, roundf(point->width_m) + step);
    }
    step = number_stepper(
        inspector, "Height",
        phrase("%.1f m%s", point->position.z, draft->pins[index] & PIN_HEIGHT ? "" : " (auto)"));
    if (step) {
        edit_height(draft, index, (roundf(point->position.z / HEIGHT_STEP_M) + step) * HEIGHT_STEP_M,
                    HILL_REACH_M);
    }
    // The right arrow leans the road to the right, which the file counts as negative.
    int lean = -(int)lrintf(point->bank_rad / DEGREE_RAD);
    step = number_stepper(inspector, "Bank",
                          lean ? phrase("%d° %s", abs(lean), lean < 0 ? "left" : "right") : phrase("Level"));
    if (step) {
        edit_bank(draft, index, -(lean + step) * DEGREE_RAD);
    }
    step = stepper(inspector, "Surface", phrase("%s", surface_names[point->surface]));
    point->surface = wrap_int((int)point->surface + step, SURFACE_COUNT);
}

static void run_point(Inspector *inspector, int index) {
    Workshop *workshop = inspector->app->workshop;
    Draft *draft = inspector->draft;
    int count = draft->track.point_count;
    int step = stepper(inspector, "Point", phrase("%d of %d", index + 1, count));
    if (step) {
        index = wrap_int(index + step, count);
        inspector->project->selection = (Part){PART_POINT, index};
        vec2s at = v3_xy(draft->track.points[index].position);
        if (!chart_shows(&workshop->chart, chart_to_screen(&workshop->chart, at), -HEADING_HEIGHT)) {
            workshop->chart.centre = at;
        }
    }
    run_point_numbers(inspector, index);
    if (half_button(inspector, 0, "Smooth the bend", draft->pins[index] & PIN_HANDLES)) {
        edit_unpin(draft, index, PIN_HANDLES);
    }
    if (half_button(inspector, 1, "Follow the ground", draft->pins[index] & PIN_HEIGHT)) {
        edit_unpin(draft, index, PIN_HEIGHT);
    }
    if (half_button(inspector, 0, "Start line here", draft->track.closed && index > 0)) {
        edit_start_at(draft, index);
        inspector->project->selection = (Part){PART_POINT, 0};
    }
    if (half_button(inspector, 1, "Delete", true)) {
        actions_run(inspector->app, ACTION_DELETE);
    }
}

static void run_obstacle(Inspector *inspector, Obstacle *obstacle) {
    int step = stepper(inspector, "Kind", phrase("%s", obstacle_names[obstacle->kind]));
    obstacle->kind = wrap_int((int)obstacle->kind + step, OBSTACLE_KIND_COUNT);
    if (compact_button(&inspector->app->ui, next_row(inspector), "Delete", LOOK_PLAIN)) {
        actions_run(inspector->app, ACTION_DELETE);
    }
}

static void run_selection(Inspector *inspector) {
    Part selection = inspector->project->selection;
    heading(inspector, "SELECTION");
    if (selection.kind == PART_NONE) {
        LabelStyle style = style_body(14, COLOUR_MUTED, ALIGN_LEFT);
        style.max_width = inspector->row.width;
        label_paragraph(inspector->app->ui.painter, v2(inspector->row.x + 2, inspector->row.y + 8), style,
                        "Select a point on the road to set its width, height, bank and surface.");
        return;
    }
    inspector->app->workshop->inspector_focus = inspector->app->ui.item_count;
    if (selection.kind == PART_OBSTACLE) {
        run_obstacle(inspector, &inspector->draft->track.obstacles[selection.index]);
    } else {
        run_point(inspector, selection.index);
    }
}

void inspector_run(App *app) {
    Workshop *workshop = app->workshop;
    Rect side = workshop->layout.side;
    painter_rect(app->ui.painter, side, COLOUR_PANEL);
    bool had_event = app->ui.event.type != UI_NOTHING;
    run_preview(app);
    float top = workshop->enlarged ? side.y : rect_bottom(workshop->layout.preview);
    Inspector inspector = {app,
                           &workshop->project,
                           &workshop->project.draft,
                           {side.x + MARGIN, top, side.width - 2 * MARGIN, COMPACT_HEIGHT}};
    run_track(&inspector);
    run_selection(&inspector);
    if (had_event && workshop->drag.kind == DRAG_NONE) {
        project_commit(&workshop->project);
    }
}
