// The road on the editor's map, at its real width.
#include "app/screens/editor/workshop.h"

#define LEAST_PIECE 5.0f
#define LEAST_HALF_WIDTH 2.5f
#define ARROW_PITCH 110.0f
#define KERB_SCALE 1.2f // from here on kerbs can be made out
#define COLOUR_EDGE ((Colour){222, 222, 232, 255})
#define COLOUR_KERB ((Colour){226, 70, 76, 255})
enum { START_SQUARES = 6 };

static const uint32_t surface_colours[SURFACE_COUNT] = {0x383a48, 0x9a4a50, 0xb09268, 0x5a9a4c, 0x86828c};

typedef struct {
    Painter *painter;
    const Chart *chart;
    const Road *road;
} Roadmap;

// A cut across the road, on the screen.
typedef struct {
    vec2s centre, left;
    float half_width;
} Rib;

static Rib rib_of(const Roadmap *map, const RoadSample *sample) {
    return (Rib){chart_to_screen(map->chart, v3_xy(sample->centre)),
                 glms_vec2_normalize(v2(sample->axes.left.x, -sample->axes.left.y)),
                 fmaxf(sample->half_width_m * map->chart->scale, LEAST_HALF_WIDTH)};
}

static vec2s beside(Rib rib, Side side, float beyond) {
    return glms_vec2_add(rib.centre, glms_vec2_scale(rib.left, side_sign(side) * (rib.half_width + beyond)));
}

static void fill_between(const Roadmap *map, Rib from, Rib to, float beyond, Colour colour) {
    Painter *painter = map->painter;
    overlay_quad(painter->overlay, (OverlayVertex[]){
                                       painter_vertex(painter, beside(from, SIDE_LEFT, beyond), colour),
                                       painter_vertex(painter, beside(to, SIDE_LEFT, beyond), colour),
                                       painter_vertex(painter, beside(to, SIDE_RIGHT, beyond), colour),
                                       painter_vertex(painter, beside(from, SIDE_RIGHT, beyond), colour),
                                   });
}

static void line_beside(const Roadmap *map, Rib from, Rib to, Side side, float beyond, float width,
                        Colour colour) {
    painter_line(map->painter, (vec2s[]){beside(from, side, beyond), beside(to, side, beyond)}, 2, false,
                 width, colour);
}

static bool is_faulty(const TrackFaults *faults, float from_m, float to_m) {
    for (const TrackFault *fault = faults->items; fault < faults->items + faults->count; fault++) {
        if (fault->to_m > 0 && fault->from_m <= to_m && fault->to_m >= from_m) {
            return true;
        }
    }
    return false;
}

static void draw_piece(const Roadmap *map, int index, int stride, bool faulty) {
    const RoadSample *sample = &map->road->samples[index];
    int end = road_index(map->road, min_int(index + stride, map->road->count));
    Rib from = rib_of(map, sample), to = rib_of(map, &map->road->samples[end]);
    float scale = map->chart->scale, verge = fmaxf(ROAD_VERGE_M * scale, 2.5f);
    if (!chart_shows(map->chart, from.centre, 2 * (from.half_width + verge))) {
        return;
    }
    if (sample->bridge) {
        fill_between(map, from, to, verge + 4, colour_faded(COLOUR_NIGHT, 0.45f));
    }
    fill_between(map, from, to, verge,
                 sample->bridge ? colour_from_hex(0x77748a) : colour_faded(COLOUR_NIGHT, 0.3f));
    Colour surface = colour_from_hex(surface_colours[sample->surface]);
    fill_between(map, from, to, 0, faulty ? colour_mix(surface, COLOUR_ALERT, 0.75f) : surface);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        line_beside(map, from, to, side, 0, 1.1f, COLOUR_EDGE);
        if (sample->kerb[side] && scale >= KERB_SCALE) {
            line_beside(map, from, to, side, ROAD_KERB_M * scale / 2, ROAD_KERB_M * scale,
                        index / stride % 2 ? COLOUR_KERB : COLOUR_EDGE);
        }
        if (sample->bridge) {
            line_beside(map, from, to, side, verge, 2, COLOUR_TEXT);
        }
    }
}

static vec2s on_rib(Rib rib, float left, float ahead) {
    return v2(rib.centre.x + rib.left.x * left - rib.left.y * ahead,
              rib.centre.y + rib.left.y * left + rib.left.x * ahead);
}

static void draw_arrow(const Roadmap *map, const RoadSample *sample) {
    Rib rib = rib_of(map, sample);
    float size = clamp(rib.half_width * 0.55f, 2.5f, 9);
    if (chart_shows(map->chart, rib.centre, size)) {
        const vec2s points[] = {on_rib(rib, size, -size / 2), on_rib(rib, 0, size / 2),
                                on_rib(rib, -size, -size / 2)};
        painter_line(map->painter, points, COUNT_OF(points), false, 1.6f, colour_faded(COLOUR_TEXT, 0.8f));
    }
}

static void draw_level(const Roadmap *map, const TrackFaults *faults, bool bridges) {
    const Road *road = map->road;
    float spacing = road->spacing_m * map->chart->scale;
    int stride = max_int((int)(LEAST_PIECE / spacing), 1),
        arrow_stride = max_int((int)(ARROW_PITCH / spacing), 2);
    for (int i = 0; i < road->count - !road->closed; i += stride) {
        if (road->samples[i].bridge == bridges) {
            draw_piece(map, i, stride,
                       is_faulty(faults, i * road->spacing_m, (i + stride) * road->spacing_m));
        }
    }
    for (int i = arrow_stride / 2; i < road->count; i += arrow_stride) {
        if (road->samples[i].bridge == bridges) {
            draw_arrow(map, &road->samples[i]);
        }
    }
}

static void draw_chequer(const Roadmap *map, float distance_m, const char *caption) {
    RoadSample sample = road_at(map->road, distance_m);
    Rib rib = rib_of(map, &sample);
    float half = fmaxf(rib.half_width, 13), side = 2 * half / START_SQUARES;
    for (int i = 0; i < 2 * START_SQUARES; i++) {
        int row = i / START_SQUARES, column = i % START_SQUARES;
        float left = half - column * side, ahead = row * side;
        const vec2s corners[] = {on_rib(rib, left, ahead), on_rib(rib, left - side, ahead),
                                 on_rib(rib, left - side, ahead - side), on_rib(rib, left, ahead - side)};
        painter_polygon(map->painter, corners, 4, (row + column) % 2 ? COLOUR_NIGHT : COLOUR_TEXT);
    }
    label_draw(map->painter, on_rib(rib, half + 14 + 20 * fabsf(rib.left.x), 0),
               style_caption(COLOUR_TEXT, ALIGN_CENTRE), caption);
}

void roadmap_draw(Painter *painter, const Chart *chart, const Road *road, const TrackFaults *faults) {
    if (road->count == 0) {
        return;
    }
    Roadmap map = {painter, chart, road};
    draw_level(&map, faults, false);
    draw_level(&map, faults, true);
    if (road->closed || road->length_m >= TRACK_SHORTEST_OPEN_M) {
        draw_chequer(&map, road_start_m(road), "START");
    }
    if (!road->closed && road->length_m >= TRACK_SHORTEST_OPEN_M) {
        draw_chequer(&map, road_finish_m(road), "FINISH");
    }
}
