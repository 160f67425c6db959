#include "sim/scenery.h"

#include "level/city/commons.h"
#include "level/court/court.h"

// A wall reaches well below its foot and above the rail that is drawn, so that a chassis always meets its
// face and never an edge that would act as a ramp.
static const float wall_below_m = 1.5f;
static const float post_below_m = 2, landmark_below_m = 20;
enum { TWISTED_LANES = 6 };
// Higher than any ramp throws a vehicle.
static const float city_wall_m = 40;
static const float fixture_m = 6;

typedef struct {
    vec3s *vertices;
    int32_t *indices;
    int vertex_count, index_count;
} Triangles;

static Triangles triangles_for(Arena *arena, int vertex_count) {
    return (Triangles){.vertices = ARENA_ARRAY(arena, vec3s, vertex_count),
                       .indices = ARENA_ARRAY(arena, int32_t, 6 * vertex_count)};
}

// Joins two rows of `width` vertices each.
static void join_rows(Triangles *triangles, int row, int next_row, int width) {
    for (int i = 0; i + 1 < width; i++) {
        const int32_t quad[] = {row + i, next_row + i,     next_row + i + 1,
                                row + i, next_row + i + 1, row + i + 1};
        for (int corner = 0; corner < COUNT_OF(quad); corner++) {
            triangles->indices[triangles->index_count++] = quad[corner];
        }
    }
}

static PhysicsMesh mesh_of(const Triangles *triangles) {
    return (PhysicsMesh){triangles->vertices, triangles->indices, triangles->vertex_count,
                         .triangle_count = triangles->index_count / 3};
}

// Where a road climbs round a tight bend it is twisted, and two triangles across it would be a washboard.
static void add_road(PhysicsWorld *physics, const Level *level, Arena *arena) {
    const Road *road = &level->road;
    int lanes = level->terrain.gentle ? 1 : TWISTED_LANES;
    int width = SECTION_POINTS + lanes - 1;
    Triangles triangles = triangles_for(arena, road->count * width);
    for (int i = 0; i < road->count; i++) {
        vec3s section[SECTION_POINTS];
        road_section(&road->samples[i], section);
        for (int point = 0; point < SECTION_POINTS; point++) {
            triangles.vertices[triangles.vertex_count++] = section[point];
            for (int lane = 1; point == SECTION_RIGHT_EDGE && lane < lanes; lane++) {
                triangles.vertices[triangles.vertex_count++] =
                    glms_vec3_lerp(section[point], section[SECTION_LEFT_EDGE], (float)lane / lanes);
            }
        }
        int next = road_index(road, i + 1);
        if (next != i) {
            join_rows(&triangles, i * width, next * width, width);
        }
    }
    PhysicsMesh mesh = mesh_of(&triangles);
    physics_add_ground_mesh(physics, &mesh);
}

static void add_wall(PhysicsWorld *physics, const vec3s *points, int count, float below_m, float above_m,
                     Arena *arena) {
    Triangles triangles = triangles_for(arena, 2 * count);
    for (int i = 0; i < count; i++) {
        triangles.vertices[triangles.vertex_count++] = v3_along(points[i], v3(0, 0, 1), -below_m);
        triangles.vertices[triangles.vertex_count++] = v3_along(points[i], v3(0, 0, 1), above_m);
        if (i > 0) {
            join_rows(&triangles, 2 * i - 2, 2 * i, 2);
        }
    }
    PhysicsMesh mesh = mesh_of(&triangles);
    physics_add_walls(physics, &mesh);
}

// From a walled road that is not a bridge down to the ground, so that no car gets underneath it.
static void add_retaining_walls(PhysicsWorld *physics, const Level *level, Arena *arena) {
    const Road *road = &level->road;
    for (int i = 0; i < SIDE_COUNT * road->count; i++) {
        Side side = i % SIDE_COUNT;
        vec3s tops[2];
        float depth_m = 0;
        bool retained = road->closed || i / SIDE_COUNT + 1 < road->count;
        for (int end = 0; end < 2 && retained; end++) {
            const RoadSample *sample = &road->samples[road_index(road, i / SIDE_COUNT + end)];
            retained = sample->walled[side] && !sample->bridge;
            tops[end] =
                v3_along(sample->centre, sample->axes.left, side_sign(side) * road_verge_m(sample, side));
            depth_m = fmaxf(depth_m, tops[end].z - terrain_height(&level->terrain, v3_xy(tops[end])));
        }
        if (retained && depth_m > wall_below_m) {
            add_wall(physics, tops, 2, depth_m + wall_below_m, 0, arena);
        }
    }
}

static void add_landmark(PhysicsWorld *physics, const Landmark *landmark, Arena *arena) {
    Outline outline = landmark_outline(landmark);
    vec3s ring[LANDMARK_MAX_CORNERS + 1];
    for (int i = 0; i <= outline.count; i++) {
        vec2s corner = outline.corners[i % outline.count];
        ring[i] = v3(corner.x, corner.y, landmark->position.z);
    }
    add_wall(physics, ring, outline.count + 1, landmark_below_m,
             landmark_plans[landmark->kind].size.z * landmark->scale, arena);
}

vec3s scenery_pier_foot(const Gate *gate, Side side) {
    return v3_along(gate->centre, gate->axes.left, side_sign(side) * (gate->half_width_m + GATE_PIER_OUT_M));
}

static void add_piers(PhysicsWorld *physics, const Gate *gate) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (!gate_has_pier(gate, side)) {
            continue;
        }
        vec3s foot = scenery_pier_foot(gate, side);
        physics_add_post(physics, v3_along(foot, v3(0, 0, 1), -post_below_m), GATE_PIER_RADIUS_M,
                         SCENERY_PIER_HEIGHT_M + post_below_m);
    }
}

static void add_outline(PhysicsWorld *physics, const City *city, const Polygon *outline, Arena *arena) {
    vec3s ring[POLYGON_MAX_CORNERS + 1];
    for (int i = 0; i <= outline->count; i++) {
        ring[i] = city_ground(city, outline->corners[i % outline->count]);
    }
    add_wall(physics, ring, outline->count + 1, landmark_below_m, city_wall_m, arena);
}

static void add_city(PhysicsWorld *physics, const City *city, Arena *arena) {
    add_outline(physics, city, &city->border, arena);
    for (const Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        if (block->use == BLOCK_BUILT) {
            add_outline(physics, city, &block->plot, arena);
        }
    }
    for (const Sight *sight = city->sights; sight < city->sights + SIGHT_KIND_COUNT; sight++) {
        physics_add_post(physics, v3_along(sight->position, v3(0, 0, 1), -landmark_below_m), sight->radius_m,
                         city_wall_m + landmark_below_m);
    }
    for (const Fixture *fixture = city->fixtures; fixture < city->fixtures + city->fixture_count; fixture++) {
        if (fixture->solid) {
            physics_add_post(physics, v3_along(city_ground(city, fixture->at), v3(0, 0, 1), -post_below_m),
                             FIXTURE_RADIUS_M, fixture_m + post_below_m);
        }
    }
    for (const Ramp *ramp = city->ramps; ramp < city->ramps + city->ramp_count; ramp++) {
        vec3s *corners = ARENA_ARRAY(arena, vec3s, RAMP_CORNERS);
        ramp_corners(city, ramp, corners);
        physics_add_ground_mesh(
            physics, &(PhysicsMesh){corners, ramp_triangles, RAMP_CORNERS, .triangle_count = RAMP_TRIANGLES});
    }
}

void scenery_add_court(PhysicsWorld *physics, const Court *court, int ring) {
    for (Frequency frequency = 0; frequency < FREQUENCY_COUNT; frequency++) {
        const CourtMesh *mesh = &court->meshes[frequency];
        if (mesh->triangle_count > 0) {
            physics_add_masked(physics,
                               &(PhysicsMesh){mesh->vertices, mesh->indices, mesh->vertex_count,
                                              mesh->triangle_count, mesh->ordered},
                               frequency_mask(frequency, ring));
        }
    }
    physics_settle_scenery(physics);
}

void scenery_add(PhysicsWorld *physics, const Level *level, Arena *arena) {
    const Terrain *terrain = &level->terrain;
    if (level->city) {
        add_city(physics, level->city, arena);
    } else {
        add_road(physics, level, arena);
    }
    physics_add_ground_heights(physics, &(PhysicsHeightfield){
                                            .heights = terrain->heights,
                                            .columns = terrain->columns,
                                            .rows = terrain->rows,
                                            .cell_m = terrain->cell_m,
                                            .origin = terrain->origin,
                                            .lowest_m = terrain->lowest_m,
                                            .highest_m = terrain->highest_m,
                                        });
    for (int i = 0; i < level->barrier_count; i++) {
        add_wall(physics, level->barriers[i].points, level->barriers[i].count, wall_below_m,
                 SCENERY_WALL_HEIGHT_M, arena);
    }
    for (int i = 0; i < level->landmark_count; i++) {
        add_landmark(physics, &level->landmarks[i], arena);
    }
    for (int i = 0; i < level->gate_count && !level->city; i++) {
        add_piers(physics, &level->gates[i]);
    }
    for (const Pier *pier = level->piers; pier < level->piers + level->pier_count; pier++) {
        physics_add_post(physics, v3_along(pier->foot, v3(0, 0, 1), -post_below_m), pier->radius_m,
                         pier->height_m + post_below_m);
    }
    add_retaining_walls(physics, level, arena);
    for (const Prop *prop = level->props; prop < level->props + level->prop_count; prop++) {
        physics_add_post(physics, v3_along(prop->position, v3(0, 0, 1), -post_below_m), prop->radius_m,
                         prop->height_m + post_below_m);
    }
    physics_settle_scenery(physics);
}

PhysicsWorld *scenery_create_court(const Level *level, int ring) {
    if (!level->court) {
        return NULL;
    }
    PhysicsWorld *physics = physics_create();
    scenery_add_court(physics, level->court, ring);
    return physics;
}

void scenery_free_court(PhysicsWorld *physics) {
    if (physics) {
        physics_free(physics);
    }
}
