#include "support/check.h"
#include "support/render/stage.h"

#include "core/random.h"
#include "render/light_grid.h"

static vec3s random_vector(Random *random, float reach) {
    vec3s vector;
    for (int i = 0; i < 3; i++) {
        vector.raw[i] = random_range(random, -reach, reach);
    }
    return vector;
}

// As shaders/lights.glsl finds it; -1 out of view.
static int cell_of(const Lens *lens, vec3s point) {
    vec3s local = lens_to_local(lens, point);
    vec2s place = v2(local.x / (local.z * lens->spread.x), local.y / (local.z * lens->spread.y));
    if (local.z < LENS_NEAR_M || fabsf(place.x) >= 1 || fabsf(place.y) >= 1) {
        return -1;
    }
    int slice = (int)clamp(log2f(local.z / 4) * 3 + 1, 0, GRID_SLICES - 1);
    return (slice * GRID_ROWS + (int)((place.y + 1) / 2 * GRID_ROWS)) * GRID_COLUMNS +
           (int)((place.x + 1) / 2 * GRID_COLUMNS);
}

TEST(every_point_that_a_light_reaches_finds_it_in_its_cell) {
    Canvas *canvas = stage_empty(state);
    LightGrid *grid = ARENA_NEW(&canvas->arena, LightGrid);
    light_grid_init(grid);
    Lens lens = lens_of(canvas->scene.camera, 1.8f);
    Random random = random_stream(1, "lights");
    int reached = 0;
    for (int i = 0; i < 400; i++) {
        Light light = {.position = random_vector(&random, i % 3 ? 30 : 400), .colour = v3(1, 1, 1)};
        light.range_m = random_range(&random, 1, 60);
        light.direction = glms_vec3_normalize(random_vector(&random, i % 2));
        light.cone_rad = random_range(&random, 0.1f, 2);
        scene_clear(&canvas->scene);
        scene_add_light(&canvas->scene, &light);
        light_grid_build(grid, canvas->scene.lists, &lens, budget_of((Quality){.preset = PRESET_ULTRA}));
        assert_between(grid->entry_count, 0, GRID_CELLS * 0.6);
        for (int j = 0; j < 300; j++) {
            vec3s offset = random_vector(&random, light.range_m);
            int cell = cell_of(&lens, glms_vec3_add(light.position, offset));
            bool in_beam = i % 2 == 0 || glms_vec3_angle(offset, light.direction) < light.cone_rad;
            if (cell >= 0 && in_beam && glms_vec3_norm(offset) < light.range_m) {
                assert_true(grid->upload.cells[cell].words[1] > grid->upload.cells[cell].words[0]);
                reached++;
            }
        }
    }
    assert_between(reached, 2000, 120000);
    light_grid_free(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_point_that_a_light_reaches_finds_it_in_its_cell),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
