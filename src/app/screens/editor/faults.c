// The list of what keeps the track from being driven, in the map's corner.
#include "app/screens/editor/compact.h"
#include "app/screens/editor/workshop.h"

#include "editor/bridge.h"

#include <ctype.h>

#define MARGIN 8.0f
#define ROW_HEIGHT 26.0f
#define WIDEST_ROW 640.0f
#define BRIDGE_WIDTH 124.0f
enum { MOST_ROWS = 4 };

const char *faults_title(TrackFaultKind kind) {
    static const char *const titles[FAULT_KIND_COUNT] = {[FAULT_TOO_FEW_POINTS] = "Too few points",
                                                         [FAULT_TOO_SHORT] = "Too short",
                                                         [FAULT_TOO_LONG] = "Too long",
                                                         [FAULT_TOO_LARGE] = "Too large",
                                                         [FAULT_TOO_TIGHT] = "Too tight to turn",
                                                         [FAULT_TOO_STEEP] = "Too steep",
                                                         [FAULT_ABRUPT_CREST] = "Too abrupt",
                                                         [FAULT_CROSSING] = "Crosses at one level"};
    return titles[kind];
}

static void make_bridge(App *app, const TrackFault *fault) {
    Project *project = &app->workshop->project;
    Part deck = bridge_build(&project->draft, fault);
    if (deck.kind == PART_NONE) {
        app_notify(app, "There is no room for a bridge here: move the roads apart, or cross more squarely");
        return;
    }
    project->selection = deck;
    project_commit(project);
    ui_focus(&app->ui, FOCUS_MAP);
}

static Rect draw_row(Painter *painter, vec2s at, const char *text, Colour dot) {
    LabelStyle style = style_body(14, COLOUR_TEXT, ALIGN_LEFT);
    style.max_width = WIDEST_ROW;
    Rect rect = {at.x, at.y, fminf(label_width(painter, style, text), WIDEST_ROW) + 40, ROW_HEIGHT};
    painter_panel(painter, rect, COMPACT_RADIUS, colour_faded(COLOUR_NIGHT, 0.88f));
    painter_disc(painter, v2(rect.x + 14, rect_centre(rect).y), 4, dot);
    label_draw(painter, v2(rect.x + 28, rect_centre(rect).y), style, text);
    return rect;
}

static void run_row(App *app, vec2s at, const TrackFault *fault) {
    Ui *ui = &app->ui;
    TrackFault shown = *fault;
    shown.text[0] = (char)toupper((unsigned char)shown.text[0]);
    Rect rect = draw_row(ui->painter, at, shown.text, COLOUR_ALERT);
    UiItem item = ui_item(ui, rect, false);
    painter_outline(ui->painter, rect, COMPACT_RADIUS, 1.5f, colour_faded(COLOUR_ACCENT, item.glow));
    if (ui_pressed(ui, item)) {
        actions_show_fault(app->workshop, fault);
        ui_focus(ui, FOCUS_MAP); // the inspector may gain rows, and this one would lose its number
    }
    Rect button = {rect_right(rect) + COMPACT_GAP, rect.y, BRIDGE_WIDTH, rect.height};
    if (fault->kind == FAULT_CROSSING && compact_button(ui, button, "Make a bridge", LOOK_PRIMARY)) {
        make_bridge(app, fault);
    }
}

void faults_run(App *app) {
    Workshop *workshop = app->workshop;
    const TrackFaults *faults = &workshop->readings.faults;
    const float pitch = ROW_HEIGHT + COMPACT_GAP;
    if (workshop->readings.road.count == 0) {
        return;
    }
    vec2s at = v2(MARGIN, rect_bottom(workshop->chart.rect) - MARGIN - ROW_HEIGHT);
    int rows = min_int(faults->count, MOST_ROWS);
    if (faults->count == 0) {
        draw_row(app->ui.painter, at,
                 workshop_track(workshop)->closed ? "Ready to race" : "Ready to drive as a stage",
                 colour_from_hex(0x5fe08a));
    } else if (faults->count > rows) {
        draw_row(app->ui.painter, at, phrase("And %d more", faults->count - rows).text, COLOUR_ALERT);
        at.y -= pitch;
    }
    for (int i = 0; i < rows; i++) {
        run_row(app, v2(at.x, at.y - (rows - 1 - i) * pitch), &faults->items[i]);
    }
}
