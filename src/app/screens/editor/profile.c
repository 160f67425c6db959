// The road's height along its length, over the ground's. Its points can be dragged up and down.
#include "app/screens/editor/compact.h"
#include "app/screens/editor/workshop.h"

#define FIGURES_WIDTH 132.0f
#define LEAST_RANGE_M 24.0f
#define REACH 12.0f
#define COLOUR_GROUND ((Colour){58, 66, 84, 255})
enum { MOST_DOTS = 160 };

typedef struct {
    Rect rect;
    float length_m, low_m, high_m;
} Plot;

static Plot plot_of(const Workshop *workshop) {
    const Readings *readings = &workshop->readings;
    Rect panel = workshop->layout.profile;
    Plot plot = {{panel.x + FIGURES_WIDTH, panel.y + 12, panel.width - FIGURES_WIDTH - 16, panel.height - 20},
                 readings->road.length_m,
                 INFINITY,
                 -INFINITY};
    for (int i = 0; i < READINGS_STATIONS; i++) {
        plot.low_m = fminf(plot.low_m, fminf(readings->road_heights_m[i], readings->ground_heights_m[i]));
        plot.high_m = fmaxf(plot.high_m, fmaxf(readings->road_heights_m[i], readings->ground_heights_m[i]));
    }
    float spare_m = fmaxf(LEAST_RANGE_M - (plot.high_m - plot.low_m), 4) / 2;
    plot.low_m -= spare_m;
    plot.high_m += spare_m;
    return plot;
}

static vec2s plotted(const Plot *plot, float distance_m, float height_m) {
    return v2(plot->rect.x + plot->rect.width * ramp(0, plot->length_m, distance_m),
              rect_bottom(plot->rect) - plot->rect.height * ramp(plot->low_m, plot->high_m, height_m));
}

static vec2s plotted_point(const Workshop *workshop, const Plot *plot, int index) {
    return plotted(plot, workshop->readings.point_distances_m[index],
                   workshop->project.draft.track.points[index].position.z);
}

static void draw_lines(const Readings *readings, const Plot *plot, Painter *painter) {
    vec2s road[READINGS_STATIONS], ground[READINGS_STATIONS];
    float bottom = rect_bottom(plot->rect);
    for (int i = 0; i < READINGS_STATIONS; i++) {
        float distance_m = plot->length_m * i / (READINGS_STATIONS - 1);
        road[i] = plotted(plot, distance_m, readings->road_heights_m[i]);
        ground[i] = plotted(plot, distance_m, readings->ground_heights_m[i]);
    }
    for (int i = 1; i < READINGS_STATIONS; i++) {
        overlay_quad(painter->overlay, (OverlayVertex[]){
                                           painter_vertex(painter, ground[i - 1], COLOUR_GROUND),
                                           painter_vertex(painter, ground[i], COLOUR_GROUND),
                                           painter_vertex(painter, v2(ground[i].x, bottom), COLOUR_PANEL),
                                           painter_vertex(painter, v2(ground[i - 1].x, bottom), COLOUR_PANEL),
                                       });
    }
    painter_line(painter, ground, READINGS_STATIONS, false, 1.5f, COLOUR_GROUND);
    for (const TrackFault *fault = readings->faults.items;
         fault < readings->faults.items + readings->faults.count; fault++) {
        float left = plotted(plot, fault->from_m, 0).x, right = plotted(plot, fault->to_m, 0).x;
        painter_rect(painter, (Rect){left - 1, plot->rect.y, fmaxf(right - left, 0) + 2, plot->rect.height},
                     colour_faded(COLOUR_ALERT, fault->to_m > 0 ? 0.35f : 0));
    }
    painter_line(painter, road, READINGS_STATIONS, false, 2, COLOUR_TEXT);
}

static void draw_points(const Workshop *workshop, const Plot *plot, Painter *painter) {
    int count = workshop->project.draft.track.point_count, selected = part_point(workshop->project.selection);
    for (int i = 0; i < count && count <= MOST_DOTS; i++) {
        painter_disc(painter, plotted_point(workshop, plot, i), 3, COLOUR_TEXT);
    }
    if (selected >= 0) {
        vec2s at = plotted_point(workshop, plot, selected);
        painter_rect(painter, (Rect){at.x - 0.5f, plot->rect.y, 1, plot->rect.height},
                     colour_faded(COLOUR_ACCENT, 0.5f));
        painter_disc(painter, at, 5.5f, COLOUR_ACCENT);
    }
}

static void draw_figure(Painter *painter, vec2s at, const char *caption, Phrase figure) {
    label_draw(painter, at, style_caption(COLOUR_MUTED, ALIGN_LEFT), caption);
    label_draw(painter, v2(at.x, at.y + 18), style_value(17, COLOUR_TEXT, ALIGN_LEFT), figure.text);
}

static void take_hold(Workshop *workshop, const Plot *plot, vec2s at) {
    const Track *track = workshop_track(workshop);
    int nearest = 0;
    for (int i = 1; i < track->point_count; i++) {
        if (fabsf(plotted_point(workshop, plot, i).x - at.x) <
            fabsf(plotted_point(workshop, plot, nearest).x - at.x)) {
            nearest = i;
        }
    }
    workshop->project.selection = (Part){PART_POINT, nearest};
    if (glms_vec2_distance(plotted_point(workshop, plot, nearest), at) < REACH) {
        workshop->drag = (Drag){DRAG_HEIGHT, at, .height_m = track->points[nearest].position.z,
                                .metres_per_unit = (plot->high_m - plot->low_m) / plot->rect.height};
    }
}

void profile_run(App *app) {
    Workshop *workshop = app->workshop;
    const Road *road = &workshop->readings.road;
    Painter *painter = app->ui.painter;
    Rect panel = workshop->layout.profile;
    painter_rect(painter, panel, COLOUR_PANEL);
    draw_figure(painter, v2(panel.x + 16, panel.y + 16), "LENGTH",
                phrase_distance(painter->taste, road->length_m, 2));
    draw_figure(painter, v2(panel.x + 16, panel.y + 58), "CLIMB",
                phrase_height(painter->taste, road->count ? road_climb_m(road) : 0));
    if (road->count == 0) {
        return;
    }
    Plot plot = plot_of(workshop);
    if (painter->drawing) {
        draw_lines(&workshop->readings, &plot, painter);
        draw_points(workshop, &plot, painter);
    }
    if (rect_holds(rect_inset(plot.rect, -REACH / 2), app->ui.event.at) && ui_take(&app->ui, UI_CLICK)) {
        take_hold(workshop, &plot, app->ui.event.at);
    }
}
