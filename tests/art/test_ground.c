#include "art/builder.h"
#include "art/ground_mesh.h"
#include "support/check.h"

typedef struct {
    Level *level;
    ThemeArt art;
    Arena arena;
    Ground ground;
    Mesh *meshes;
} Fixture;

static void keep_mesh(void *context, int chunk, Mesh mesh) {
    Fixture *fixture = context;
    Builder copy = builder_start(&fixture->arena);
    builder_append(&copy, &mesh);
    fixture->meshes[chunk] = copy.mesh;
}

static const Mesh *mesh_of(const Fixture *fixture, const GroundChunk *chunk) {
    return &fixture->meshes[chunk - fixture->ground.chunks];
}

static int build(void **state) {
    Fixture *fixture = test_calloc(1, sizeof *fixture);
    fixture->level = level_from_seed(7, THEME_NIGHT);
    fixture->art = theme_art_load(THEME_NIGHT);
    Survey survey = survey_take(fixture->level, &fixture->art, &fixture->arena);
    fixture->ground = ground_lay_out(&survey, &fixture->arena);
    fixture->meshes = ARENA_ARRAY(&fixture->arena, Mesh, fixture->ground.count);
    ground_make_meshes(&survey, &fixture->ground, keep_mesh, fixture);
    *state = fixture;
    return 0;
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    arena_free(&fixture->arena);
    level_free(fixture->level);
    test_free(fixture);
    return 0;
}

static bool covers(const GroundChunk *chunk, vec2s at) {
    vec2s local = glms_vec2_adds(glms_vec2_sub(at, chunk->centre), chunk->size_m / 2);
    return local.x >= 0 && local.y >= 0 && local.x < chunk->size_m && local.y < chunk->size_m;
}

// From the mesh's own triangles.
static float drawn_height(const Fixture *fixture, const GroundChunk *chunk, vec2s at) {
    const Mesh *mesh = mesh_of(fixture, chunk);
    for (int i = 0; i < mesh->index_count; i += 3) {
        vec3s a = mesh->vertices[mesh->indices[i]].position;
        vec3s b = glms_vec3_sub(mesh->vertices[mesh->indices[i + 1]].position, a);
        vec3s c = glms_vec3_sub(mesh->vertices[mesh->indices[i + 2]].position, a);
        vec2s p = glms_vec2_sub(at, v3_xy(a));
        float area = b.x * c.y - b.y * c.x;
        if (area > 0) {
            float u = (p.x * c.y - p.y * c.x) / area;
            float v = (b.x * p.y - b.y * p.x) / area;
            if (u >= -1e-4f && v >= -1e-4f && u + v <= 1.0001f) {
                return a.z + u * b.z + v * c.z;
            }
        }
    }
    return NAN;
}

typedef struct {
    const Ground *ground;
    vec2s at;
    int hits;
    const GroundChunk *chunk;
} Probe;

static void probe_chunk(void *context, int index) {
    Probe *probe = context;
    if (covers(&probe->ground->chunks[index], probe->at)) {
        probe->hits++;
        probe->chunk = &probe->ground->chunks[index];
    }
}

// The one chunk that is drawn at a place.
static const GroundChunk *drawn_at(const Ground *ground, vec2s eye, float detail, vec2s at) {
    Probe probe = {.ground = ground, .at = at};
    ground_visit(ground, eye, detail, probe_chunk, &probe);
    assert_int_equal(probe.hits, 1);
    return probe.chunk;
}

static vec2s somewhere_near(Random *random, vec2s centre, float radius_m) {
    float angle = random_range(random, 0, TAU);
    return glms_vec2_add(centre,
                         glms_vec2_scale(v2(cosf(angle), sinf(angle)), random_range(random, 0, radius_m)));
}

static vec2s somewhere_on_road(Random *random, const Road *road) {
    return v3_xy(road->samples[random_below(random, road->count)].centre);
}

TEST(the_ground_near_the_eye_is_what_the_car_drives_on) {
    const Fixture *fixture = *state;
    Random random = random_stream(1, "test");
    for (int i = 0; i < 2000; i++) {
        vec2s eye = somewhere_near(&random, somewhere_on_road(&random, &fixture->level->road), 150);
        vec2s at = somewhere_near(&random, eye, 45);
        assert_near(drawn_height(fixture, drawn_at(&fixture->ground, eye, 0.3f, at), at),
                    terrain_height(&fixture->level->terrain, at), 0.005);
    }
}

TEST(the_world_is_covered_once_out_to_the_far_ridges) {
    const Fixture *fixture = *state;
    Random random = random_stream(2, "test");
    for (int i = 0; i < 2000; i++) {
        vec2s eye = somewhere_on_road(&random, &fixture->level->road);
        vec2s at = somewhere_near(&random, eye, 3000);
        assert_false(isnan(drawn_height(fixture, drawn_at(&fixture->ground, eye, 1, at), at)));
    }
}

TEST(no_level_of_detail_pokes_through_the_road) {
    const Fixture *fixture = *state;
    const Road *road = &fixture->level->road;
    for (int i = 0; i < road->count; i++) {
        vec3s section[SECTION_POINTS];
        road_section(&road->samples[i], section);
        for (int point = SECTION_RIGHT_VERGE; point <= SECTION_LEFT_VERGE; point++) {
            for (int k = 0; k < fixture->ground.count; k++) {
                const GroundChunk *chunk = &fixture->ground.chunks[k];
                if (covers(chunk, v3_xy(section[point]))) {
                    assert_between(section[point].z - drawn_height(fixture, chunk, v3_xy(section[point])), 0,
                                   200);
                }
            }
        }
    }
}

// Wherever two chunks meet, the skirt of the higher reaches down to the lower.
static void check_rim(const Fixture *fixture, vec2s eye, float detail, const GroundChunk *chunk) {
    const int surface_count = (GROUND_CHUNK_CELLS + 1) * (GROUND_CHUNK_CELLS + 1);
    for (int i = surface_count; i < mesh_of(fixture, chunk)->vertex_count; i++) {
        vec3s foot = mesh_of(fixture, chunk)->vertices[i].position;
        vec2s outwards = glms_vec2_scale_as(glms_vec2_sub(v3_xy(foot), chunk->centre), 0.02f);
        vec2s across = glms_vec2_add(v3_xy(foot), outwards);
        assert_between(
            drawn_height(fixture, drawn_at(&fixture->ground, eye, detail, across), across) - foot.z, 0, 1000);
    }
}

TEST(skirts_close_every_seam) {
    const Fixture *fixture = *state;
    Random random = random_stream(3, "test");
    for (int i = 0; i < 400; i++) {
        vec2s eye = somewhere_on_road(&random, &fixture->level->road);
        float detail = random_range(&random, 0.4f, 1.5f);
        vec2s at = somewhere_near(&random, eye, 1200);
        check_rim(fixture, eye, detail, drawn_at(&fixture->ground, eye, detail, at));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ground_near_the_eye_is_what_the_car_drives_on),
        cmocka_unit_test(the_world_is_covered_once_out_to_the_far_ridges),
        cmocka_unit_test(no_level_of_detail_pokes_through_the_road),
        cmocka_unit_test(skirts_close_every_seam),
    };
    return cmocka_run_group_tests(tests, build, tear_down);
}
