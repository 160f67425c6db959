#include "art/road_surface.h"

#include "art/colour.h"
#include "level/nav.h"

// Shares of the half width.
#define LINE_INNER 0.925f
#define LINE_OUTER 0.96f
#define FAR_LINE_INNER 0.86f
#define DASH_HALF_WIDTH 0.014f

#define RUBBER_HALF_WIDTH_M 2.4f
#define SLOT_HALF_WIDTH_M 1.25f
#define SLOT_AHEAD_M 2.6f
#define SLOT_LINE_M 0.16f

enum {
    CHEQUER_COLUMNS = 16,
    CHEQUER_ROWS = 3,
    DASH_PERIOD_CELLS = 6,
    DASH_CELLS = 2,
    DUST_CELLS = 8,
    GRAVEL_COLUMNS = 14,
    MAX_CUTS = 64,
    ASPHALT_GLOSS = 150,
    PAINT_GLOW = 5, // road paint holds glass beads, so it shows even where little light falls
};

static void add_mark(Markings *markings, Mark mark) {
    markings->marks[markings->count++] = mark;
}

static void lay_chequers(Markings *markings, const Road *road, const RoadArt *art, float line_m) {
    float width = 2 * LINE_INNER / CHEQUER_COLUMNS;
    float length_m = width * road_at(road, line_m).half_width_m;
    for (int i = 0; i < CHEQUER_ROWS * CHEQUER_COLUMNS; i++) {
        int row = i / CHEQUER_COLUMNS;
        int column = i % CHEQUER_COLUMNS;
        Colour colour = (row + column) % 2 ? colour_scale(art->rubber, 0.5f) : art->paint;
        add_mark(markings,
                 (Mark){line_m + row * length_m, line_m + (row + 1) * length_m, column * width - LINE_INNER,
                        (column + 1) * width - LINE_INNER, colour, true});
    }
}

// A bar across the car's nose with a short arm down each side.
static void lay_slot(Markings *markings, const Level *level, vec3s position, Colour colour) {
    NavPoint slot = nav_locate(level, position);
    float half_width_m = road_at(&level->road, slot.distance_m).half_width_m;
    float right = (slot.offset_m - SLOT_HALF_WIDTH_M) / half_width_m;
    float left = (slot.offset_m + SLOT_HALF_WIDTH_M) / half_width_m;
    float line = SLOT_LINE_M / half_width_m;
    float nose_m = slot.distance_m + SLOT_AHEAD_M;
    add_mark(markings, (Mark){nose_m, nose_m + 1.5f * SLOT_LINE_M, right, left, colour, false});
    add_mark(markings, (Mark){nose_m - 1.4f, nose_m, right, right + line, colour, false});
    add_mark(markings, (Mark){nose_m - 1.4f, nose_m, left - line, left, colour, false});
}

Markings markings_lay_out(const Level *level, const RoadArt *art, Arena *arena) {
    const Road *road = &level->road;
    int capacity =
        2 * CHEQUER_ROWS * CHEQUER_COLUMNS + 3 * LEVEL_GRID_SLOTS + road->count / DASH_PERIOD_CELLS;
    Markings markings = {.marks = ARENA_ARRAY(arena, Mark, capacity)};
    lay_chequers(&markings, road, art, road_start_m(road));
    if (!road->closed) {
        lay_chequers(&markings, road, art, road_finish_m(road));
    }
    for (int i = 0; i < LEVEL_GRID_SLOTS; i++) {
        lay_slot(&markings, level, level->grid[i].position, art->paint);
    }
    float grid_m = nav_locate(level, level->grid[LEVEL_GRID_SLOTS - 1].position).distance_m;
    int last_dash =
        road->closed ? (int)(grid_m / road->spacing_m) : (int)(road_finish_m(road) / road->spacing_m);
    int first_dash = (int)(road_start_m(road) / road->spacing_m) + DASH_PERIOD_CELLS;
    for (int cell = first_dash; cell + DASH_PERIOD_CELLS < last_dash; cell += DASH_PERIOD_CELLS) {
        add_mark(&markings, (Mark){cell * road->spacing_m, (cell + DASH_CELLS) * road->spacing_m,
                                   -DASH_HALF_WIDTH, DASH_HALF_WIDTH, art->dashes, false});
    }
    return markings;
}

// The road between two samples.
typedef struct {
    const RoadSample *samples[2];
    vec3s sections[2][SECTION_POINTS];
    float distances_m[2], line_offsets_m[2];
    float dust[2]; // 1 on gravel, and fading along the tarmac beside it
} Cell;

static float dust_at(const Road *road, int index) {
    for (int away = 0; away < DUST_CELLS; away++) {
        if (road->samples[road_index(road, index - away)].surface != SURFACE_TARMAC ||
            road->samples[road_index(road, index + away)].surface != SURFACE_TARMAC) {
            return square(1 - (float)away / DUST_CELLS);
        }
    }
    return 0;
}

static Cell cell_of(const Level *level, Stretch stretch, int step) {
    const int ends[] = {stretch.first + step, stretch.first + min_int(step + stretch.stride, stretch.cells)};
    Cell cell;
    for (int end = 0; end < 2; end++) {
        int index = road_index(&level->road, ends[end]);
        cell.samples[end] = &level->road.samples[index];
        cell.distances_m[end] = ends[end] * level->road.spacing_m;
        cell.line_offsets_m[end] = level->line_offsets_m[index];
        cell.dust[end] = dust_at(&level->road, index);
        road_section(cell.samples[end], cell.sections[end]);
    }
    return cell;
}

// Places where a cell is divided, in ascending order.
typedef struct {
    float at[MAX_CUTS];
    int count;
} Cuts;

static void add_cut(Cuts *cuts, float at) {
    int place = 0;
    while (place < cuts->count && cuts->at[place] < at - 1e-3f) {
        place++;
    }
    if (cuts->count == MAX_CUTS || (place < cuts->count && cuts->at[place] < at + 1e-3f)) {
        return;
    }
    for (int i = cuts->count++; i > place; i--) {
        cuts->at[i] = cuts->at[i - 1];
    }
    cuts->at[place] = at;
}

static vec3s between(vec3s from, vec3s to, float t) {
    return t >= 1 ? to : glms_vec3_lerp(from, to, t);
}

static Vertex *add_point(Builder *builder, const Cell *cell, float distance_m, float across) {
    float t = ramp(cell->distances_m[0], cell->distances_m[1], distance_m);
    vec3s right = between(cell->sections[0][SECTION_RIGHT_EDGE], cell->sections[1][SECTION_RIGHT_EDGE], t);
    vec3s left = between(cell->sections[0][SECTION_LEFT_EDGE], cell->sections[1][SECTION_LEFT_EDGE], t);
    int index = builder_vertex(builder, between(right, left, (across + 1) / 2),
                               between(cell->samples[0]->axes.up, cell->samples[1]->axes.up, t));
    Vertex *vertex = &builder->mesh.vertices[index];
    vertex->uv =
        v2(across * lerp(cell->samples[0]->half_width_m, cell->samples[1]->half_width_m, t), distance_m);
    return vertex;
}

// Joins the last four vertices: near right, near left, far right, far left.
static void join_corners(Builder *builder) {
    int first = builder->mesh.vertex_count - 4;
    builder_face(builder, first, first + 2, first + 1);
    builder_face(builder, first + 1, first + 2, first + 3);
}

static void wear_asphalt(const Survey *survey, const Cell *cell, Vertex *vertex) {
    float t = ramp(cell->distances_m[0], cell->distances_m[1], vertex->uv.y);
    float from_line_m = fabsf(vertex->uv.x - lerp(cell->line_offsets_m[0], cell->line_offsets_m[1], t));
    float age = mottle(survey->level->terrain.seed, vertex->position.x / 13, vertex->position.y / 13);
    Colour colour = colour_mix(vertex->colour, survey->art->road.rubber,
                               smoothstep(RUBBER_HALF_WIDTH_M, 0.4f, from_line_m));
    float dust = lerp(cell->dust[0], cell->dust[1], t);
    vertex->colour = colour_mix(colour_scale(colour, 0.94f + 0.12f * age), survey->art->road.gravel,
                                dust * lerp(0.5f + 0.5f * age, 1, dust));
}

// Wheels sweep two dark ruts and leave pale, loose stones between them and at the edges.
static void wear_gravel(const Survey *survey, const Cell *cell, Vertex *vertex) {
    float t = ramp(cell->distances_m[0], cell->distances_m[1], vertex->uv.y);
    float from_line_m =
        fabsf(vertex->uv.x - 0.7f * lerp(cell->line_offsets_m[0], cell->line_offsets_m[1], t));
    // Not asphalt, which would mirror the wrong part of the sky when wet.
    vertex->normal = survey_shadowed_normal(survey, v3_xy(vertex->position), vertex->normal);
    float streak = mottle(survey->level->terrain.seed, 1.1f * vertex->uv.x, vertex->uv.y / 14);
    float rut = smoothstep(1.3f, 0.2f, fabsf(from_line_m - 1.5f));
    vertex->colour = colour_scale(vertex->colour, (0.88f + 0.22f * streak) * (1 - 0.2f * rut));
}

// Null for bare road.
static const Colour *paint_at(const Markings *near, bool sealed, float distance_m, float across) {
    for (int i = 0; i < near->count; i++) {
        const Mark *mark = &near->marks[i];
        if ((sealed || mark->timing) && distance_m > mark->from_m && distance_m < mark->to_m &&
            across > mark->right && across < mark->left) {
            return &mark->colour;
        }
    }
    return NULL;
}

static void add_patch(Builder *builder, const Survey *survey, const Cell *cell, const Markings *near,
                      const float along[2], const float across[2]) {
    const RoadArt *art = &survey->art->road;
    bool sealed = cell->samples[0]->surface == SURFACE_TARMAC;
    const Colour *paint = paint_at(near, sealed, (along[0] + along[1]) / 2, (across[0] + across[1]) / 2);
    if (!sealed) {
        builder->brush = (Brush){.colour = paint ? *paint : art->gravel, .texture = TEXTURE_GRAVEL};
    } else if (paint) {
        builder->brush = (Brush){.colour = *paint, .gloss = ASPHALT_GLOSS, .glow = PAINT_GLOW};
    } else {
        builder->brush = (Brush){.colour = art->asphalt, .gloss = ASPHALT_GLOSS};
    }
    for (int corner = 0; corner < 4; corner++) {
        Vertex *vertex = add_point(builder, cell, along[corner / 2], across[corner % 2]);
        if (!sealed) {
            wear_gravel(survey, cell, vertex);
        } else if (!paint) {
            wear_asphalt(survey, cell, vertex);
        }
    }
    join_corners(builder);
}

// A thin line would break into dots at this distance, so its paint is spread over a wider band.
static void add_far_carriageway(Builder *builder, const RoadArt *art, const Cell *cell) {
    static const float across[] = {-1, -FAR_LINE_INNER, FAR_LINE_INNER, 1};
    Colour bare = colour_mix(art->asphalt, art->rubber, 0.3f);
    Colour line = colour_mix(bare, art->paint, 0.4f);
    for (int band = 0; band + 1 < COUNT_OF(across); band++) {
        builder->brush = (Brush){
            .colour = band == 1 ? bare : line, .gloss = ASPHALT_GLOSS, .glow = band == 1 ? 0 : PAINT_GLOW};
        if (cell->samples[0]->surface != SURFACE_TARMAC) {
            builder->brush = (Brush){.colour = art->gravel, .texture = TEXTURE_GRAVEL};
        }
        for (int corner = 0; corner < 4; corner++) {
            add_point(builder, cell, cell->distances_m[corner / 2], across[band + corner % 2]);
        }
        join_corners(builder);
    }
}

static void add_carriageway(Builder *builder, const Survey *survey, const Markings *markings,
                            const Cell *cell) {
    Cuts across = {{-1, -LINE_OUTER, -LINE_INNER, -0.62f, -0.31f, -DASH_HALF_WIDTH, DASH_HALF_WIDTH, 0.31f,
                    0.62f, LINE_INNER, LINE_OUTER, 1},
                   12};
    if (cell->samples[0]->surface != SURFACE_TARMAC) {
        across.count = GRAVEL_COLUMNS + 1;
        for (int i = 0; i < across.count; i++) {
            across.at[i] = 2.0f * i / GRAVEL_COLUMNS - 1;
        }
    }
    Cuts along = {{cell->distances_m[0], cell->distances_m[1]}, 2};
    Mark marks[MAX_CUTS];
    Markings near = {marks, 0};
    add_mark(&near,
             (Mark){along.at[0], along.at[1], -LINE_OUTER, -LINE_INNER, survey->art->road.paint, false});
    add_mark(&near, (Mark){along.at[0], along.at[1], LINE_INNER, LINE_OUTER, survey->art->road.paint, false});
    for (int i = 0; i < markings->count && near.count < MAX_CUTS; i++) {
        Mark mark = markings->marks[i];
        if (mark.to_m > cell->distances_m[0] + 1e-3f && mark.from_m < cell->distances_m[1] - 1e-3f) {
            add_mark(&near, mark);
            add_cut(&along, glm_max(mark.from_m, cell->distances_m[0]));
            add_cut(&along, glm_min(mark.to_m, cell->distances_m[1]));
            add_cut(&across, clamp(mark.right, -1, 1));
            add_cut(&across, clamp(mark.left, -1, 1));
        }
    }
    for (int row = 0; row + 1 < along.count; row++) {
        for (int column = 0; column + 1 < across.count; column++) {
            add_patch(builder, survey, cell, &near, &along.at[row], &across.at[column]);
        }
    }
}

// `out_m` from the road's edge, on the verge.
static vec3s verge_point(const Cell *cell, int end, Side side, float out_m) {
    const vec3s *section = cell->sections[end];
    float width_m = road_verge_m(cell->samples[end], side) - cell->samples[end]->half_width_m;
    float share = out_m / fmaxf(width_m, 0.01f);
    return side == SIDE_LEFT ? between(section[SECTION_LEFT_EDGE], section[SECTION_LEFT_VERGE], share)
                             : between(section[SECTION_RIGHT_EDGE], section[SECTION_RIGHT_VERGE], share);
}

// Whether a corner, in join_corners' order, is the one further from the road.
static bool is_outer(Side side, int corner) {
    return (side == SIDE_LEFT) == (corner % 2 == 1);
}

// A red stripe and a white one.
static void add_kerb(Builder *builder, const RoadArt *art, const Cell *cell, Side side) {
    for (int stripe = 0; stripe < 2; stripe++) {
        builder->brush =
            (Brush){.colour = stripe ? art->paint : art->kerb, .gloss = ASPHALT_GLOSS, .glow = PAINT_GLOW};
        for (int corner = 0; corner < 4; corner++) {
            float out_m = is_outer(side, corner) ? ROAD_KERB_M : 0;
            float t = (stripe + (corner >= 2)) / 2.0f;
            Vertex *vertex = add_point(builder, cell, lerp(cell->distances_m[0], cell->distances_m[1], t),
                                       side == SIDE_LEFT ? 1 : -1);
            vertex->position =
                between(verge_point(cell, 0, side, out_m), verge_point(cell, 1, side, out_m), t);
            vertex->uv.x += copysignf(out_m, vertex->uv.x);
        }
        join_corners(builder);
    }
}

// A bridge's verges are footways, and a gravel road has none.
static bool is_paved(const Survey *survey, const RoadSample *sample) {
    return sample->bridge || (survey->art->ground.paved && sample->surface == SURFACE_TARMAC);
}

static void add_pavement(Builder *builder, const GroundArt *art, const Cell *cell, Side side) {
    float inner_m = cell->samples[0]->kerb[side] ? ROAD_KERB_M : 0;
    builder->brush = (Brush){.colour = art->shoulder, .gloss = ASPHALT_GLOSS / 2, .texture = TEXTURE_ASHLAR};
    for (int corner = 0; corner < 4; corner++) {
        float out_m = is_outer(side, corner) ? ROAD_VERGE_M : inner_m;
        Vertex *vertex = add_point(builder, cell, cell->distances_m[corner / 2], side_sign(side));
        vertex->position = verge_point(cell, corner / 2, side, out_m);
        vertex->uv.x = side_sign(side) * out_m;
    }
    join_corners(builder);
}

Mesh road_surface_build(const Survey *survey, const Markings *markings, Stretch stretch, Arena *arena) {
    Builder builder = builder_start(arena);
    for (int step = 0; step < stretch.cells; step += stretch.stride) {
        Cell cell = cell_of(survey->level, stretch, step);
        if (stretch.stride == 1) {
            add_carriageway(&builder, survey, markings, &cell);
        } else {
            add_far_carriageway(&builder, &survey->art->road, &cell);
        }
        for (Side side = 0; side < SIDE_COUNT; side++) {
            if (cell.samples[0]->kerb[side]) {
                add_kerb(&builder, &survey->art->road, &cell, side);
            }
            if (is_paved(survey, cell.samples[0])) {
                add_pavement(&builder, &survey->art->ground, &cell, side);
            }
        }
    }
    return builder.mesh;
}

typedef enum { BAND_EDGE, BAND_KERB, BAND_VERGE, BAND_SKIRT, BAND_COUNT } Band;

static void add_verge_vertex(Builder *builder, const Survey *survey, const Cell *cell, int end, Side side,
                             Band band) {
    static const float out_m[] = {0, ROAD_KERB_M, ROAD_VERGE_M};
    vec3s normal = cell->samples[end]->axes.up;
    vec3s position = band == BAND_SKIRT
                         ? cell->sections[end][side == SIDE_LEFT ? SECTION_LEFT_SKIRT : SECTION_RIGHT_SKIRT]
                         : verge_point(cell, end, side, out_m[band]);
    if (band == BAND_SKIRT) {
        normal = terrain_normal(&survey->level->terrain, v3_xy(position));
    }
    Vertex ground = survey_vertex(survey, position, normal);
    // The grass creeps raggedly over the shoulder.
    float bare = band == BAND_KERB ? 0.7f * mottle(0, position.x / 3, position.y / 3) : band == BAND_EDGE;
    Colour shoulder = colour_mix(survey->art->ground.shoulder, survey->art->road.gravel, cell->dust[end]);
    builder->brush = (Brush){.colour = colour_mix(ground.colour, shoulder, bare)};
    int index = builder_vertex(builder, position, ground.normal);
    builder->mesh.vertices[index].uv = ground.uv;
}

static void add_verge(Builder *builder, const Survey *survey, Stretch stretch, Side side) {
    for (int step = 0; step < stretch.cells; step += stretch.stride) {
        Cell cell = cell_of(survey->level, stretch, step);
        for (int i = step == 0 ? 0 : BAND_COUNT; i < 2 * BAND_COUNT; i++) {
            add_verge_vertex(builder, survey, &cell, i / BAND_COUNT, side, i % BAND_COUNT);
        }
        int near = builder->mesh.vertex_count - 2 * BAND_COUNT;
        int last_band = cell.samples[0]->bridge && cell.samples[1]->bridge ? BAND_VERGE : BAND_SKIRT;
        int first_band = cell.samples[0]->kerb[side] ? BAND_KERB : BAND_EDGE;
        for (int band = is_paved(survey, cell.samples[0]) ? BAND_VERGE : first_band; band < last_band;
             band++) {
            int right = near + band + (side == SIDE_RIGHT);
            int left = near + band + (side == SIDE_LEFT);
            builder_face(builder, right, right + BAND_COUNT, left);
            builder_face(builder, left, right + BAND_COUNT, left + BAND_COUNT);
        }
    }
}

Mesh road_verges_build(const Survey *survey, Stretch stretch, Arena *arena) {
    Builder builder = builder_start(arena);
    add_verge(&builder, survey, stretch, SIDE_RIGHT);
    add_verge(&builder, survey, stretch, SIDE_LEFT);
    return builder.mesh;
}
