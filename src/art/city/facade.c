#include "art/city/facade.h"

// A wall that is narrower than this share of a bay is blank.
static const float narrowest_bay = 0.55f;
static const float longest_mitre = 2.5f;
// shaders/facade.frag lights each run of this many bays by its own luck.
enum { BAYS_APART = 64 };

Builder *skin_brush(Builder *builder, Skin skin) {
    builder->brush = (Brush){.colour = skin.colour, .gloss = skin.gloss, .glow = skin.glow};
    return builder;
}

static Wall wall_between(vec2s from, vec2s to) {
    vec2s run = glms_vec2_sub(to, from), along = glms_vec2_normalize(run);
    return (Wall){from, along, v2(along.y, -along.x), .length_m = glms_vec2_norm(run)};
}

Wall wall_of(const Polygon *outline, int edge) {
    Wall wall = wall_between(outline->corners[edge], outline->corners[(edge + 1) % outline->count]);
    wall.street = outline->tags[edge];
    return wall;
}

Wall wall_part(Wall wall, float from_m, float to_m) {
    wall.start = v2_along(wall.start, wall.along, from_m);
    wall.length_m = to_m - from_m;
    return wall;
}

Wall wall_proud(Wall wall, float out_m) {
    wall.start = v2_along(wall.start, wall.out, out_m);
    return wall;
}

vec3s wall_point(Wall wall, float along_m, float out_m, float z) {
    vec2s at = v2_along(v2_along(wall.start, wall.along, along_m), wall.out, out_m);
    return v3(at.x, at.y, z);
}

int wall_bays(Wall wall, Skin skin) {
    return skin.windows == WINDOWS_NONE ? 0 : (int)(wall.length_m / skin.bay_m + 1 - narrowest_bay);
}

static Polygon placed(vec2s centre, vec2s forward, const vec2s *corners, int count) {
    assert(count <= POLYGON_MAX_CORNERS);
    Polygon outline = {.count = count};
    for (int i = 0; i < count; i++) {
        outline.corners[i] =
            v2_along(v2_along(centre, forward, corners[i].x), v2_left(forward), corners[i].y);
    }
    return outline;
}

Polygon outline_rectangle(vec2s centre, vec2s forward, vec2s half_size_m) {
    float x = half_size_m.x, y = half_size_m.y;
    return placed(centre, forward, (vec2s[]){v2(x, -y), v2(x, y), v2(-x, y), v2(-x, -y)}, 4);
}

Polygon outline_round(vec2s centre, vec2s forward, vec2s half_size_m, int sides) {
    vec2s corners[POLYGON_MAX_CORNERS];
    assert(sides <= POLYGON_MAX_CORNERS);
    for (int i = 0; i < sides; i++) {
        vec2s way = glms_vec2_divs(v2_heading(TAU * (i - 0.5f) / sides), portable_cos(PI / sides));
        corners[i] = glms_vec2_mul(way, half_size_m);
    }
    return placed(centre, forward, corners, sides);
}

Polygon outline_chamfered(vec2s centre, vec2s forward, vec2s half_size_m, float cut_m) {
    float x = half_size_m.x, y = half_size_m.y;
    const vec2s corners[] = {v2(x, cut_m - y),  v2(x, y - cut_m),  v2(x - cut_m, y),  v2(cut_m - x, y),
                             v2(-x, y - cut_m), v2(-x, cut_m - y), v2(cut_m - x, -y), v2(x - cut_m, -y)};
    return placed(centre, forward, corners, COUNT_OF(corners));
}

Polygon outline_grown(const Polygon *outline, float out_m) {
    Polygon grown = *outline;
    vec2s before = wall_of(outline, outline->count - 1).out;
    for (int i = 0; i < outline->count; i++) {
        vec2s after = wall_of(outline, i).out;
        float stretch = fminf(1 / (1 + glms_vec2_dot(before, after)), longest_mitre);
        grown.corners[i] = v2_along(outline->corners[i], glms_vec2_add(before, after), out_m * stretch);
        before = after;
    }
    return grown;
}

Polygon outline_before(Wall wall, float out_m) {
    vec2s centre = v3_xy(wall_point(wall, wall.length_m / 2, out_m / 2, 0));
    return outline_rectangle(centre, wall.out, v2(out_m / 2, wall.length_m / 2));
}

void facade_face(Builder *builder, Skin skin, const vec3s *corners, int count) {
    vec3s normal = {0};
    float foot_m = corners[0].z, top_m = foot_m;
    for (int i = 1; i < count; i++) {
        normal = glms_vec3_add(normal, glms_vec3_cross(glms_vec3_sub(corners[i - 1], corners[0]),
                                                       glms_vec3_sub(corners[i], corners[0])));
        foot_m = glm_min(foot_m, corners[i].z);
        top_m = glm_max(top_m, corners[i].z);
    }
    skin_brush(builder, skin);
    int first = builder->mesh.vertex_count;
    for (int i = 0; i < count; i++) {
        int index = builder_vertex(builder, corners[i], normal);
        Vertex *vertex = &builder->mesh.vertices[index];
        vertex->facade = facade_of(WINDOWS_NONE, skin.panes, skin.texture);
        vertex->glow /= skin.uplit && corners[i].z > (foot_m + top_m) / 2 ? 4 : 1;
        if (i >= 2) {
            builder_face(builder, first, index - 1, index);
        }
    }
}

static void add_panel(Builder *builder, Skin skin, Wall wall, float foot_m, float top_m) {
    const vec3s corners[] = {wall_point(wall, 0, 0, foot_m), wall_point(wall, wall.length_m, 0, foot_m),
                             wall_point(wall, wall.length_m, 0, top_m), wall_point(wall, 0, 0, top_m)};
    facade_face(builder, skin, corners, COUNT_OF(corners));
}

void facade_wall(Builder *builder, Skin skin, Wall wall, float foot_m, float top_m) {
    int bays = wall_bays(wall, skin);
    if (bays == 0) {
        add_panel(builder, skin, wall, foot_m, top_m);
        return;
    }
    int storeys = max_int((int)roundf((top_m - foot_m) / skin.storey_m), 1);
    // Each wall starts where a room of any width does, and at a place of its own.
    int run = (int)fabsf(wall.start.x + 3 * wall.start.y) % 8;
    vec2s origin = v2((float)(3 * BAYS_APART * run), skin.luck + floorf(foot_m));
    // In strips that grow taller, to carry the baked light, which changes fastest near the street.
    for (int low = 0; low < storeys;) {
        int high = skin.uplit ? storeys : min_int(3 * low + 3, storeys);
        add_panel(builder, skin, wall, lerp(foot_m, top_m, (float)low / storeys),
                  lerp(foot_m, top_m, (float)high / storeys));
        Vertex *corners = &builder->mesh.vertices[builder->mesh.vertex_count - 4];
        for (int i = 0; i < 4; i++) {
            corners[i].uv = v2(origin.x + (i == 1 || i == 2 ? bays : 0), origin.y + (i < 2 ? low : high));
            corners[i].facade = facade_of(skin.windows, skin.panes, skin.texture);
            corners[i].tint = skin.lit;
        }
        low = high;
    }
}

void facade_walls(Builder *builder, Skin skin, const Polygon *outline, float foot_m, float top_m) {
    for (int i = 0; i < outline->count; i++) {
        facade_wall(builder, skin, wall_of(outline, i), foot_m, top_m);
    }
}

static vec3s lifted(const Polygon *outline, int corner, float z) {
    vec2s at = outline->corners[corner % outline->count];
    return v3(at.x, at.y, z);
}

void facade_lid(Builder *builder, Skin skin, const Polygon *outline, float z) {
    vec3s corners[POLYGON_MAX_CORNERS] = {0};
    for (int i = 0; i < outline->count; i++) {
        corners[i] = lifted(outline, i, z);
    }
    facade_face(builder, skin, corners, outline->count);
}

void facade_prism(Builder *builder, Skin skin, const Polygon *outline, float foot_m, float top_m) {
    facade_walls(builder, skin, outline, foot_m, top_m);
    facade_lid(builder, skin, outline, top_m);
}

void facade_ledge(Builder *builder, Skin skin, Wall wall, float out_m, float foot_m, float top_m) {
    Polygon outline = outline_before(wall, out_m);
    for (int side = -1; side <= 1; side++) {
        facade_wall(builder, skin, wall_of(&outline, wrap_int(side, 4)), foot_m, top_m);
    }
    facade_lid(builder, skin, &outline, top_m);
    const vec3s under[] = {lifted(&outline, 3, foot_m), lifted(&outline, 2, foot_m),
                           lifted(&outline, 1, foot_m), lifted(&outline, 0, foot_m)};
    facade_face(builder, skin, under, COUNT_OF(under));
}

void facade_sheet(Builder *builder, Skin skin, Wall wall, float foot_m, float top_m) {
    add_panel(builder, skin, wall, foot_m, top_m);
    add_panel(builder, skin, wall_between(v2_along(wall.start, wall.along, wall.length_m), wall.start),
              foot_m, top_m);
}

void facade_moulding(Builder *builder, Skin skin, const Polygon *outline, const vec2s *profile, int count) {
    Polygon below = outline_grown(outline, profile[0].x);
    for (int step = 1; step < count; step++) {
        Polygon above = outline_grown(outline, profile[step].x);
        float foot_m = profile[step - 1].y, top_m = profile[step].y;
        for (int i = 0; i < outline->count; i++) {
            const vec3s corners[] = {lifted(&below, i, foot_m), lifted(&below, i + 1, foot_m),
                                     lifted(&above, i + 1, top_m), lifted(&above, i, top_m)};
            facade_face(builder, skin, corners, COUNT_OF(corners));
        }
        below = above;
    }
}

void facade_band(Builder *builder, Skin skin, const Polygon *outline, float out_m, float foot_m,
                 float top_m) {
    const vec2s profile[] = {v2(0, foot_m), v2(out_m, foot_m), v2(out_m, top_m), v2(0, top_m)};
    facade_moulding(builder, skin, outline, profile, COUNT_OF(profile));
}

void facade_pyramid(Builder *builder, Skin skin, const Polygon *outline, float foot_m, float top_m) {
    vec2s centre = polygon_centre(outline);
    for (int i = 0; i < outline->count; i++) {
        const vec3s corners[] = {lifted(outline, i, foot_m), lifted(outline, i + 1, foot_m),
                                 v3(centre.x, centre.y, top_m)};
        facade_face(builder, skin, corners, COUNT_OF(corners));
    }
}

void facade_wedge(Builder *builder, Skin top, Skin sides, const Polygon *outline, float foot_m, Slope slope) {
    vec3s rim[POLYGON_MAX_CORNERS] = {0};
    for (int i = 0; i < outline->count; i++) {
        vec2s offset = glms_vec2_sub(outline->corners[i], v3_xy(slope.at));
        rim[i] = lifted(outline, i, slope.at.z + glms_vec2_dot(offset, slope.rise));
    }
    facade_face(builder, top, rim, outline->count);
    for (int i = 0; i < outline->count; i++) {
        const vec3s corners[] = {lifted(outline, i, foot_m), lifted(outline, i + 1, foot_m),
                                 rim[(i + 1) % outline->count], rim[i]};
        if (fmaxf(corners[2].z, corners[3].z) > foot_m + 0.01f) {
            facade_face(builder, sides, corners, COUNT_OF(corners));
        }
    }
}
