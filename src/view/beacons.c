#include "view/beacons.h"

#include "art/builder.h"
#include "view/marker_look.h"

enum { RING_SIDES = 48, RING_DASHES = 8 };

#define RING_HEIGHT_M 0.3f
#define CURTAIN_HEIGHT_M 1.9f
#define SYMBOL_HEIGHT_M 2.8f // under the crowns of the street's trees
#define SYMBOL_RADIUS_M 0.95f
#define COLUMN_FOOT_M 4.2f
#define FARE_COLUMN_M 130.0f
#define GOAL_COLUMN_M 420.0f
#define COLUMN_HALF_WIDTH_M 1.5f
#define COLUMN_LEAST_RAD 0.011f // of half its width, so that a far one does not thin away to nothing
// Fares further off than these lose their columns, and then all that is near the ground.
#define COLUMN_REACH_M 420.0f
#define RING_REACH_M 260.0f
#define LIGHT_RANGE_M 20.0f
#define SOLID_GLOW 2.2f
#define HAZE_GLOW 1.3f

static const Brush shining = {{255, 255, 255, 255}, .glow = 255, .tint = 255};

static vec3s round_point(float turns, float radius_m, float z_m) {
    return v3(radius_m * cosf(TAU * turns), radius_m * sinf(TAU * turns), z_m);
}

// An unbroken hoop, with dashes inside it that show it turning.
static Mesh ring_mesh(Arena *arena) {
    Builder builder = builder_start(arena);
    builder.brush = shining;
    const float r = MARKER_RADIUS_M, z = RING_HEIGHT_M;
    const vec2s hoop[] = {v2(r, z - 0.09f), v2(r + 0.12f, z), v2(r, z + 0.09f), v2(r - 0.12f, z),
                          v2(r, z - 0.09f)};
    builder_lathe(&builder, hoop, COUNT_OF(hoop), RING_SIDES, SHADING_SMOOTH);
    for (int i = 0; i < RING_SIDES; i++) {
        float from = (float)i / RING_SIDES, to = (float)(i + 1) / RING_SIDES;
        if (i % (RING_SIDES / RING_DASHES) < 3) {
            builder_quad(&builder, round_point(from, r - 1.05f, z), round_point(from, r - 0.7f, z),
                         round_point(to, r - 0.7f, z), round_point(to, r - 1.05f, z));
        }
    }
    return builder.mesh;
}

static int add_haze_vertex(Builder *builder, vec3s position, float opacity) {
    builder->brush.colour.a = (uint8_t)(255 * opacity);
    return builder_vertex(builder, position, v3(0, 0, 1));
}

// Joins the last `columns` vertices to the row before them.
static void join_rows(Builder *builder, int columns, bool both_sides) {
    int end = builder->mesh.vertex_count;
    for (int top = end - columns; top >= columns && top < end - 1; top++) {
        int low = top - columns;
        builder_face(builder, low, low + 1, top + 1);
        builder_face(builder, low, top + 1, top);
        if (both_sides) {
            builder_face(builder, low, top + 1, low + 1);
            builder_face(builder, low, top, top + 1);
        }
    }
}

// A glow on the ground inside the ring, which rises from its edge and fades.
static Mesh curtain_mesh(Arena *arena) {
    const struct {
        float radius_m, z_m, opacity;
    } rows[] = {{0.45f * MARKER_RADIUS_M, RING_HEIGHT_M, 0},
                {MARKER_RADIUS_M, RING_HEIGHT_M, 0.3f},
                {MARKER_RADIUS_M, 0.45f * CURTAIN_HEIGHT_M, 0.08f},
                {MARKER_RADIUS_M, CURTAIN_HEIGHT_M, 0}};
    Builder builder = builder_start(arena);
    builder.brush = shining;
    for (int row = 0; row < COUNT_OF(rows); row++) {
        for (int i = 0; i <= RING_SIDES; i++) {
            add_haze_vertex(&builder, round_point((float)i / RING_SIDES, rows[row].radius_m, rows[row].z_m),
                            rows[row].opacity);
        }
        join_rows(&builder, RING_SIDES + 1, true);
    }
    return builder.mesh;
}

// A sheet of unit height and half width that faces along x, with a bright core and soft edges.
static Mesh column_mesh(Arena *arena) {
    const vec2s across[] = {v2(-1, 0),        v2(-0.45f, 0.2f), v2(-0.14f, 0.85f),
                            v2(0.14f, 0.85f), v2(0.45f, 0.2f),  v2(1, 0)};
    const vec2s upward[] = {v2(0, 0), v2(0.02f, 1), v2(0.35f, 0.7f), v2(0.7f, 0.22f), v2(1, 0)};
    Builder builder = builder_start(arena);
    builder.brush = shining;
    for (int row = 0; row < COUNT_OF(upward); row++) {
        for (int i = 0; i < COUNT_OF(across); i++) {
            add_haze_vertex(&builder, v3(0, across[i].x, upward[row].x), across[i].y * upward[row].y);
        }
        join_rows(&builder, COUNT_OF(across), false);
    }
    return builder.mesh;
}

// The outline as a frame with some depth, facing along x.
static Mesh symbol_mesh(MarkerKind kind, Arena *arena) {
    const vec2s section[] = {v2(1, 0), v2(0.8f, 0.22f), v2(0.58f, 0), v2(0.8f, -0.22f), v2(1, 0)};
    vec2s corners[MARKER_MAX_CORNERS];
    vec3s points[COUNT_OF(section) * MARKER_MAX_CORNERS];
    int count = marker_outline(kind, corners);
    for (int i = 0; i < COUNT_OF(section) * count; i++) {
        vec2s at = glms_vec2_scale(corners[i % count], section[i / count].x);
        points[i] = v3(section[i / count].y, -at.x, at.y);
    }
    Builder builder = builder_start(arena);
    builder.brush = shining;
    builder_loft(&builder, (Loft){points, COUNT_OF(section), count, .closed = true});
    return builder.mesh;
}

static MeshId upload(Renderer *renderer, Mesh mesh, Material material) {
    return renderer_add_mesh(renderer, &mesh, (MeshStyle){.material = material, .no_shadow = true});
}

Beacons beacons_create(Renderer *renderer) {
    Arena scratch = {0};
    Beacons beacons = {.renderer = renderer};
    beacons.ring = upload(renderer, ring_mesh(&scratch), MATERIAL_PLAIN);
    beacons.curtain = upload(renderer, curtain_mesh(&scratch), MATERIAL_DECAL);
    beacons.column = upload(renderer, column_mesh(&scratch), MATERIAL_DECAL);
    for (MarkerKind kind = MARKER_NONE + 1; kind < MARKER_KIND_COUNT; kind++) {
        beacons.symbols[kind] = upload(renderer, symbol_mesh(kind, &scratch), MATERIAL_PLAIN);
    }
    arena_free(&scratch);
    return beacons;
}

void beacons_free(Beacons *beacons) {
    renderer_remove_mesh(beacons->renderer, beacons->ring);
    renderer_remove_mesh(beacons->renderer, beacons->curtain);
    renderer_remove_mesh(beacons->renderer, beacons->column);
    for (MarkerKind kind = MARKER_NONE + 1; kind < MARKER_KIND_COUNT; kind++) {
        renderer_remove_mesh(beacons->renderer, beacons->symbols[kind]);
    }
}

static versors facing(float angle_rad, vec3s up) {
    vec3s level = v3(cosf(angle_rad), sinf(angle_rad), 0);
    return orientation_facing(glms_vec3_normalize(v3_along(level, up, -glms_vec3_dot(level, up))), up);
}

static vec3s ground_normal(const Level *level, vec3s at) {
    return terrain_normal(&level->terrain, v3_xy(at));
}

static vec3s above(vec3s at, float height_m) {
    return v3(at.x, at.y, at.z + height_m);
}

static float bearing_to_eye_rad(const Scene *scene, vec3s from) {
    return atan2f(scene->camera.position.y - from.y, scene->camera.position.x - from.x);
}

static void draw_column(const Beacons *beacons, Scene *scene, Marker marker, float distance_m) {
    bool is_goal = marker.kind == MARKER_DESTINATION;
    float presence = is_goal ? 1 : ramp(COLUMN_REACH_M, 0.5f * COLUMN_REACH_M, distance_m);
    float half_width_m = fmaxf(COLUMN_HALF_WIDTH_M, COLUMN_LEAST_RAD * distance_m) * (is_goal ? 1.5f : 1);
    if (presence > 0) {
        scene_add(scene, beacons->column,
                  &(Instance){.pose = {facing(bearing_to_eye_rad(scene, marker.position), v3(0, 0, 1)),
                                       above(marker.position, COLUMN_FOOT_M)},
                              .scale = v3(1, half_width_m, is_goal ? GOAL_COLUMN_M : FARE_COLUMN_M),
                              .tint = colour_faded(marker_colour(scene->taste, marker.kind), presence),
                              .glow = HAZE_GLOW});
    }
}

static void draw_stand(const Beacons *beacons, Scene *scene, const Level *level, Marker marker,
                       float distance_m) {
    Colour colour = marker_colour(scene->taste, marker.kind);
    float time_s = scene->time_s + marker.position.x;
    Instance ring = {.pose = {facing(0.5f * time_s, ground_normal(level, marker.position)), marker.position},
                     .tint = colour,
                     .glow = SOLID_GLOW};
    scene_add(scene, beacons->ring, &ring);
    ring.glow = HAZE_GLOW;
    scene_add(scene, beacons->curtain, &ring);

    // It grows with distance, to stay legible, shrinks out of a passing camera's way, and never turns
    // edge-on.
    float radius_m = SYMBOL_RADIUS_M *
                     (lerp(0.1f, 1, ramp(4, 12, distance_m)) + 1.4f * ramp(30, RING_REACH_M, distance_m));
    scene_add(
        scene, beacons->symbols[marker.kind],
        &(Instance){.pose = {facing(bearing_to_eye_rad(scene, marker.position) + 0.5f * sinf(1.7f * time_s),
                                    v3(0, 0, 1)),
                             above(marker.position, SYMBOL_HEIGHT_M + 0.25f * sinf(2.3f * time_s))},
                    .scale = v3(radius_m, radius_m, radius_m),
                    .tint = colour,
                    .glow = SOLID_GLOW});
    vec3s light = v3(square(colour.r / 255.0f), square(colour.g / 255.0f), square(colour.b / 255.0f));
    scene_add_light(scene, &(Light){.position = above(marker.position, SYMBOL_HEIGHT_M),
                                    .range_m = LIGHT_RANGE_M,
                                    .colour = glms_vec3_scale(light, 3)});
}

static void draw_beacon(const Beacons *beacons, Scene *scene, const Level *level, Marker marker) {
    float distance_m = glms_vec3_distance(scene->camera.position, marker.position);
    draw_column(beacons, scene, marker, distance_m);
    if (distance_m < RING_REACH_M) {
        draw_stand(beacons, scene, level, marker, distance_m);
    }
}

// A cab that has somewhere to go can take no other fare, and is shown none.
void beacons_draw(const Beacons *beacons, Scene *scene, const World *world, int seat) {
    if (!world->setup.mode->markers) {
        return;
    }
    Marker goal = world->setup.mode->hud(world, seat).goal;
    if (goal.kind == MARKER_DESTINATION) {
        draw_beacon(beacons, scene, world->level, goal);
        return;
    }
    Marker markers[MAX_MARKERS];
    mode_markers(world, markers);
    for (const Marker *marker = markers; marker < markers + MAX_MARKERS; marker++) {
        if (marker->kind != MARKER_NONE) {
            draw_beacon(beacons, scene, world->level, *marker);
        }
    }
}
