#include "support/check.h"

#include "core/random.h"
#include "render/cascades.h"

// Where a fixed point falls in a map, in texels.
static vec2s texel_of(vec3s point, Camera camera, vec3s to_sun, const Budget *budget, int index) {
    Lens lens = lens_of(camera, 1.7f);
    Cascades cascades = cascades_fit(&lens, to_sun, budget);
    vec3s sunward = glms_mat4_mulv3(cascades.to_sun_axes, glms_vec3_sub(point, camera.position), 0);
    vec4s fit = cascades.maps[index].fit;
    return glms_vec2_scale(v2(sunward.x * fit.w + fit.x, sunward.y * fit.w + fit.y),
                           budget->cascade_texels / 2.0f);
}

TEST(maps_move_by_whole_texels_however_the_camera_moves) {
    const Budget *budget = budget_of((Quality){.preset = PRESET_HIGH});
    const vec3s suns[] = {v3(0.6f, 0.64f, 0.48f), v3(0, 0, 1)};
    Random random = random_stream(1, "cameras");
    vec3s point = v3(700, -400, 30);
    Camera first = {point, v3(1, 0, 0), v3(0, 0, 1), 1};
    for (int i = 0; i < 300; i++) {
        Camera moved = first;
        moved.position.x += random_range(&random, -20, 20);
        moved.position.z += random_range(&random, -20, 20);
        moved.forward.y = random_range(&random, -3, 3);
        moved.vertical_fov_rad = random_range(&random, 0.6f, 1.4f);
        int index = i % budget->cascade_count;
        vec2s shift = glms_vec2_sub(texel_of(point, moved, suns[i % 2], budget, index),
                                    texel_of(point, first, suns[i % 2], budget, index));
        assert_near(wrap_around(shift.x, 1), 0, 0.02);
        assert_near(wrap_around(shift.y, 1), 0, 0.02);
    }
}

TEST(what_a_coarser_map_leaves_out_lies_well_within_the_finer_one) {
    const Budget *budget = budget_of((Quality){.preset = PRESET_HIGH});
    const Camera camera = {v3(700, -400, 30), v3(1, 0, 0), v3(0, 0, 1), 1};
    const vec3s to_sun = v3(0.6f, 0.64f, 0.48f);
    Lens lens = lens_of(camera, 1.7f);
    Cascades cascades = cascades_fit(&lens, to_sun, budget);
    Volume outside = {.hole = &cascades.maps[0].core};
    Random random = random_stream(2, "boxes");
    int left_out = 0;
    for (int i = 0; i < 2000; i++) {
        WorldBox box = {camera.position, v3(2, 1, 1)};
        box.centre.x += random_range(&random, -30, 30);
        box.centre.y += random_range(&random, -30, 30);
        if (volume_touches(&outside, box)) {
            continue;
        }
        left_out++;
        for (int corner = 0; corner < 8; corner++) {
            vec3s signs = v3(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1);
            vec2s texel = texel_of(glms_vec3_add(box.centre, glms_vec3_mul(signs, box.half_size)), camera,
                                   to_sun, budget, 0);
            assert_between(fmaxf(fabsf(texel.x), fabsf(texel.y)), 0, 0.85 * budget->cascade_texels / 2);
        }
    }
    assert_between(left_out, 50, 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(maps_move_by_whole_texels_however_the_camera_moves),
        cmocka_unit_test(what_a_coarser_map_leaves_out_lies_well_within_the_finer_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
