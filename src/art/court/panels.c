#include "art/court/panels.h"

#include "art/colour.h"
#include "core/hash.h"
#include "level/frequency_symbol.h"

#include <stdlib.h>

enum { MOST_PANELS = 48 }; // along one side
static const float proud_m = 0.02f, thin_m = 0.95f, largest_symbol_m = 1.15f;
static const float sky_probes_m[] = {0.8f, 2, 4.2f};

static const vec2s panel_sizes_m[BUILD_COUNT][2] = { // upright, and lying
    [BUILD_PANELS] = {{{3.5f, 1.4f}}, {{3.5f, 3.5f}}},
    [BUILD_CRATE] = {{{7, 7}}, {{7, 7}}},
    [BUILD_CONTAINER] = {{{12, 2.75f}}, {{12, 2.5f}}},
    [BUILD_STEEL] = {{{4, 4}}, {{2.5f, 2.5f}}},
    [BUILD_CONCRETE] = {{{2, 2}}, {{4, 4}}}};

// The pieces near one.
typedef struct {
    const Piece *pieces[COURT_MAX_PIECES];
    int count;
} Neighbours;

// A face, and a panel's place in it.
typedef struct {
    const Piece *piece;
    vec3s origin, across, upwards, normal;
    int columns, rows, column, row;
} Sheet;

// Those that are solid whenever it is.
static void find_neighbours(Neighbours *near, const Court *court, const Piece *piece) {
    vec3s reach = glms_vec3_adds(piece_reach_m(piece), 2 * sky_probes_m[COUNT_OF(sky_probes_m) - 1]);
    near->count = 0;
    for (int i = 0; court && i < court->piece_count; i++) {
        const Piece *other = &court->pieces[i];
        vec3s gap = glms_vec3_sub(glms_vec3_abs(glms_vec3_sub(other->centre, piece->centre)),
                                  glms_vec3_add(reach, piece_reach_m(other)));
        if (other != piece && (!other->frequency || other->frequency == piece->frequency) &&
            glms_vec3_max(gap) < 0) {
            near->pieces[near->count++] = other;
        }
    }
}

static float clearance_m(const Neighbours *near, vec3s point) {
    float depth_m = -INFINITY;
    for (int i = 0; i < near->count && depth_m <= 0; i++) {
        depth_m = glm_max(depth_m, piece_depth_m(near->pieces[i], point));
    }
    return -depth_m;
}

static uint8_t openness(const Neighbours *near, vec3s point, vec3s normal) {
    float sum = 0;
    for (int i = 0; i < COUNT_OF(sky_probes_m); i++) {
        sum += ramp(0, sky_probes_m[i], clearance_m(near, v3_along(point, normal, sky_probes_m[i])));
    }
    return byte_of(lerp(0.3f, 1, sum / COUNT_OF(sky_probes_m)));
}

static vec3s sheet_point(const Sheet *sheet, float column, float row) {
    return v3_along(v3_along(sheet->origin, sheet->across, column / sheet->columns), sheet->upwards,
                    row / sheet->rows);
}

static bool is_hidden(const Neighbours *near, const Sheet *sheet) {
    static const float shares[] = {0.5f, 0.01f, 0.99f};
    for (int i = 0; i < COUNT_OF(shares) * COUNT_OF(shares); i++) {
        vec3s point = sheet_point(sheet, sheet->column + shares[i % 3], sheet->row + shares[i / 3]);
        if (clearance_m(near, v3_along(point, sheet->normal, proud_m)) > 0) {
            return false;
        }
    }
    return true;
}

static Sheet sheet_of(const Piece *piece, const PieceFace *face) {
    Sheet sheet = {piece,
                   face->corners[0],
                   glms_vec3_sub(face->corners[1], face->corners[0]),
                   glms_vec3_sub(face->corners[face->count - 1], face->corners[0]),
                   .columns = 1,
                   .rows = 1};
    sheet.normal = glms_vec3_normalize(glms_vec3_cross(sheet.across, sheet.upwards));
    return sheet;
}

static uint8_t steps_of(float size_m) {
    return (uint8_t)min_int((int)lrintf(size_m / 2 * PANEL_STEPS_PER_M), UINT8_MAX);
}

static int add_corner(Builder *builder, vec3s position, vec3s normal, vec2s uv, Panelling panel) {
    int index = builder_vertex(builder, position, normal);
    builder->mesh.vertices[index].uv = uv;
    builder->mesh.vertices[index].panel = panel;
    return index;
}

int panels_add_one(Builder *builder, Cladding cladding, const vec3s corners[4]) {
    vec3s across = glms_vec3_sub(corners[1], corners[0]), upwards = glms_vec3_sub(corners[3], corners[0]);
    Panelling panel = {steps_of(glms_vec3_norm(across)), steps_of(glms_vec3_norm(upwards)), cladding.pattern};
    vec2s half =
        v2((float)panel.half_width / PANEL_STEPS_PER_M, (float)panel.half_height / PANEL_STEPS_PER_M);
    int first = builder->mesh.vertex_count;
    builder->brush = cladding.brush;
    for (int i = 0; i < 4; i++) {
        add_corner(builder, corners[i], glms_vec3_cross(across, upwards),
                   v2(i == 1 || i == 2 ? half.x : -half.x, i < 2 ? -half.y : half.y), panel);
    }
    builder_face(builder, first, first + 1, first + 2);
    builder_face(builder, first, first + 2, first + 3);
    return first;
}

static int add_panel(Builder *builder, Cladding cladding, const Sheet *sheet) {
    float x = (float)sheet->column, y = (float)sheet->row;
    const vec3s corners[] = {sheet_point(sheet, x, y), sheet_point(sheet, x + 1, y),
                             sheet_point(sheet, x + 1, y + 1), sheet_point(sheet, x, y + 1)};
    return panels_add_one(builder, cladding, corners);
}

static Cladding clad(uint32_t hex, uint8_t gloss, PanelPattern pattern) {
    return (Cladding){{colour_from_hex(hex), .gloss = gloss}, pattern};
}

// The same for the same place, from 0 to 1.
static float luck_at(vec3s point) {
    uint64_t hash = HASH_START;
    for (int axis = 0; axis < 3; axis++) {
        hash = hash_int(hash, (int32_t)lrintf(point.raw[axis] * 4));
    }
    return (float)(hash >> 24 & 255) / 255;
}

static Cladding arena_cladding(const Sheet *sheet, float luck) {
    float width_m = glms_vec3_norm(sheet->across), height_m = glms_vec3_norm(sheet->upwards);
    bool upright = fabsf(sheet->normal.z) < 0.1f;
    if (sheet->piece->kind == PIECE_RAMP && !upright) {
        return clad(0x707a90, 120, PATTERN_CHEVRON);
    }
    if (!upright) {
        bool ground = sheet->origin.z < 1;
        // A pattern of lit tiles, the same from either end.
        if (ground && sheet->normal.z > 0 && abs(2 * sheet->row + 1 - sheet->rows) % 10 == 5 &&
            abs(2 * sheet->column + 1 - sheet->columns) % 10 == 5) {
            return clad(0x343a50, 185, PATTERN_OUTLINE);
        }
        return sheet->normal.z < 0 ? clad(0xb0b8c8, 40, PATTERN_PLATE)
                                   : clad(!ground        ? 0x98a2b6
                                          : luck < 0.12f ? 0x424a60
                                                         : 0x565f78,
                                          165, PATTERN_PLATE);
    }
    if (height_m < thin_m) {
        return clad(0x3a4156, 90, PATTERN_BAND);
    }
    if (width_m < thin_m) {
        return clad(0x8c95aa, 110, PATTERN_PLATE);
    }
    if (sheet->row % 3 == 0) {
        return clad(sheet->row == 0 ? 0x69728a : 0x4a5268, 100,
                    sheet->row == 0 && sheet->rows < 4 ? PATTERN_PLATE : PATTERN_BAND);
    }
    return luck < 0.07f ? clad(0xa8b0c2, 60, PATTERN_RIBS) : clad(0xe2e6ee, 110, PATTERN_PLATE);
}

static Cladding white_cladding(const Sheet *sheet, float luck) {
    static const uint32_t liveries[] = {0xe4e2da, 0xb8bec6, 0x8e969e, 0xd2cabc, 0x70767e};
    const Piece *piece = sheet->piece;
    bool slope = piece->kind == PIECE_RAMP && sheet->normal.z > 0.1f;
    switch (piece->build) {
    case BUILD_CRATE:
        return sheet->normal.z > 0.1f
                   ? clad(0x69728a, 110, PATTERN_PLATE)
                   : clad(0xd0d6e2, 110, piece->half_size_m.z < 0.5f ? PATTERN_PLATE : PATTERN_OUTLINE);
    case BUILD_CONTAINER:
        luck = sheet->rows * sheet->columns > 1 ? luck : luck_at(piece->centre);
        return clad(liveries[(int)(luck * 0.99f * COUNT_OF(liveries))], 90, PATTERN_RIBS);
    case BUILD_STEEL:
        return piece->kind == PIECE_RAMP
                   ? clad(0x7c828c, 110, slope ? PATTERN_CHEVRON : PATTERN_PLATE)
                   : clad(0xe8dcc4, 110,
                          piece->centre.z > 10 && sheet->columns > 2 ? PATTERN_BAND : PATTERN_PLATE);
    case BUILD_CONCRETE:
        return piece->kind == PIECE_FLOOR ? clad(luck < 0.2f ? 0x6c6c70 : 0x7e7e80, 150, PATTERN_PLATE)
                                          : clad(0xb4b0a8, 30, PATTERN_PLATE);
    default:
        return arena_cladding(sheet, luck);
    }
}

// A ramp's side: a plate with no seams, and a strip of light under its slope.
static void add_gusset(Builder *builder, const Neighbours *near, const Sheet *sheet, const PieceFace *face) {
    const float strip_m = 0.45f;
    builder->brush = clad(0xc4cad8, 110, PATTERN_PLATE).brush;
    int first = builder->mesh.vertex_count;
    for (int i = 0; i < 3; i++) {
        add_corner(builder, face->corners[i], sheet->normal, v2(0, 0),
                   (Panelling){UINT8_MAX, UINT8_MAX, PATTERN_PLATE});
        builder->mesh.vertices[first + i].colour.a =
            openness(near, glms_vec3_lerp(face->corners[i], sheet->piece->centre, 0.25f), sheet->normal);
    }
    builder_face(builder, first, first + 1, first + 2);
    vec3s top = v3_along(face->corners[2], sheet->normal, proud_m);
    bool rises = glms_vec2_distance(v3_xy(face->corners[1]), v3_xy(face->corners[2])) < proud_m;
    vec3s foot = v3_along(face->corners[!rises], sheet->normal, proud_m);
    vec3s left = rises ? foot : top, right = rises ? top : foot, down = v3(0, 0, -1);
    panels_add_one(builder, clad(0x3a4156, 90, PATTERN_BAND),
                   (vec3s[]){v3_along(left, down, strip_m), v3_along(right, down, strip_m), right, left});
}

static void add_white_sheet(Builder *builder, const Neighbours *near, Sheet sheet) {
    vec2s size_m = panel_sizes_m[sheet.piece->build][fabsf(sheet.normal.z) > 0.1f];
    sheet.columns = clamp_int((int)lrintf(glms_vec3_norm(sheet.across) / size_m.x), 1, MOST_PANELS);
    sheet.rows = clamp_int((int)lrintf(glms_vec3_norm(sheet.upwards) / size_m.y), 1, MOST_PANELS);
    uint8_t light[MOST_PANELS + 1][MOST_PANELS + 1] = {0}; // 0 until it is worked out
    for (sheet.row = 0; sheet.row < sheet.rows; sheet.row++) {
        for (sheet.column = 0; sheet.column < sheet.columns; sheet.column++) {
            if (is_hidden(near, &sheet)) {
                continue;
            }
            vec3s middle = sheet_point(&sheet, sheet.column + 0.5f, sheet.row + 0.5f);
            Cladding cladding = white_cladding(&sheet, luck_at(middle));
            cladding.brush.colour =
                colour_scale(cladding.brush.colour, lerp(0.95f, 1.03f, luck_at(glms_vec3_negate(middle))));
            int first = add_panel(builder, cladding, &sheet);
            for (int i = 0; i < 4; i++) {
                Vertex *vertex = &builder->mesh.vertices[first + i];
                uint8_t *baked = &light[sheet.row + i / 2][sheet.column + (i == 1 || i == 2)];
                vertex->colour.a = *baked = *baked ? *baked : openness(near, vertex->position, sheet.normal);
            }
        }
    }
}

void panels_add_white(Builder *builder, const Court *court, const Piece *piece) {
    Neighbours near;
    find_neighbours(&near, court, piece);
    PieceFace faces[PIECE_MAX_FACES];
    int count = piece_faces(piece, faces);
    for (const PieceFace *face = faces; face < faces + count; face++) {
        Sheet sheet = sheet_of(piece, face);
        if (face->count == 3) {
            add_gusset(builder, &near, &sheet, face);
        } else if (sheet.normal.z > -0.9f || sheet.origin.z > proud_m) {
            add_white_sheet(builder, &near, sheet);
        }
    }
}

// A thick outline.
static void add_symbol(Builder *builder, const Sheet *sheet, Frequency frequency, float radius_m) {
    const float hollow = 0.62f;
    FrequencySymbol symbol = frequency_symbol(frequency);
    vec3s middle = v3_along(sheet_point(sheet, 0.5f, 0.5f), sheet->normal, proud_m);
    vec3s right = glms_vec3_scale_as(sheet->across, radius_m),
          up = glms_vec3_scale_as(sheet->upwards, radius_m);
    int first = builder->mesh.vertex_count, count = 2 * symbol.count;
    for (int i = 0; i < count; i++) {
        vec2s at = glms_vec2_scale(symbol.corners[i / 2], i % 2 ? 1 : hollow);
        add_corner(builder, v3_along(v3_along(middle, right, at.x), up, at.y), sheet->normal, v2(0, 0),
                   (Panelling){UINT8_MAX, UINT8_MAX, PATTERN_LIGHT});
    }
    for (int i = 0; i < count; i += 2) {
        builder_face(builder, first + i, first + i + 1, first + (i + 3) % count);
        builder_face(builder, first + i, first + (i + 3) % count, first + (i + 2) % count);
    }
}

void panels_add_coloured(Builder *builder, const Court *court, const Piece *piece, Frequency shown) {
    Neighbours near;
    find_neighbours(&near, court, piece);
    PieceFace faces[PIECE_MAX_FACES];
    int count = piece_faces(piece, faces);
    for (const PieceFace *face = faces; face < faces + count; face++) {
        Sheet sheet = sheet_of(piece, face);
        if (is_hidden(&near, &sheet)) {
            continue;
        }
        float least_m = fminf(glms_vec3_norm(sheet.across), glms_vec3_norm(sheet.upwards));
        PanelPattern pattern = least_m < thin_m                  ? PATTERN_BAND
                               : piece->build == BUILD_CONTAINER ? PATTERN_LIT_RIBS
                                                                 : PATTERN_FIELD;
        add_panel(builder,
                  (Cladding){{colour_from_hex(0xa8a8a8), .gloss = 90, .glow = 40, .tint = 255}, pattern},
                  &sheet);
        if (shown != FREQUENCY_WHITE && least_m > thin_m) {
            add_symbol(builder, &sheet, shown, fminf(0.3f * least_m, largest_symbol_m));
        }
    }
}
