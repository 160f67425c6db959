// The ways in which one picture can be made: forward or deferred, and with uniforms relayed or not.
#include "support/check.h"
#include "support/render/stage.h"

#include <glad/gl.h>
#include <string.h>

static const Quality low = {.preset = PRESET_LOW};
// The deferred path with no effect that the forward one lacks.
static const Quality plain_medium = {PRESET_MEDIUM,
                                     1U << EFFECT_SHADOWS | 1U << EFFECT_BLOOM | 1U << EFFECT_NORMAL_MAPS};

static void add_puff(Canvas *canvas, vec3s at) {
    scene_add_particle(&canvas->scene,
                       &(Particle){PARTICLE_SHAPE_GLINT, at, 1, .glow = v3(0.3f, 0.3f, 0.3f)});
}

// The ground is lit at each pixel, and the box at its corners.
static Canvas *stage_with_lamp(void **state) {
    Canvas *canvas = stage_with_ground(state, MATERIAL_PLAIN);
    stage_box(canvas, (MeshStyle){0}, PAINTED(0xc08040), v3(14, 5, 1), v3(2, 2, 2));
    scene_add_light(&canvas->scene, &(Light){v3(7, 2, 8), 40, v3(1, 0.4f, 0.8f), .halo_m = 1});
    return canvas;
}

TEST(the_forward_path_shows_what_the_deferred_one_does) {
    Canvas *canvas = stage_with_lamp(state);
    add_puff(canvas, v3(14, -5, 2));
    add_puff(canvas, v3(18, 6.5f, 0.8f)); // behind the box
    const vec3s places[] = {v3(13, 5, 1), v3(12, 0, 0), v3(60, -20, 0), v3(14, -5, 2), v3(100, 0, 30)};
    vec3s expected[COUNT_OF(places)];
    canvas_draw(canvas, plain_medium);
    for (int i = 0; i < COUNT_OF(places); i++) {
        expected[i] = canvas_colour(canvas, canvas_spot(canvas, places[i]));
    }
    canvas_draw(canvas, low);
    for (int i = 0; i < COUNT_OF(places); i++) {
        assert_between(glms_vec3_distance(canvas_colour(canvas, canvas_spot(canvas, places[i])), expected[i]),
                       0, 25);
    }
}

TEST(on_the_forward_path_lamps_streak_only_a_wet_road) {
    for (int road = 0; road < 2; road++) {
        Canvas *canvas = stage_with_ground(state, road ? MATERIAL_ROAD : MATERIAL_PLAIN);
        canvas->scene.atmosphere.wetness = 1;
        scene_add_light(&canvas->scene, &(Light){v3(50, 0, 6), 10, v3(6, 0, 0), .halo_m = 2});
        canvas_draw(canvas, low);
        float redder = canvas_colour(canvas, canvas_spot(canvas, v3(20, 0, 0))).r -
                       canvas_colour(canvas, canvas_spot(canvas, v3(20, 4, 0))).r;
        assert_between(redder, road ? 40 : -10, road ? 255 : 10);
    }
}

static int count_programs(void) {
    int count = 0;
    for (GLuint name = 1; name < 2000; name++) {
        count += glIsProgram(name);
    }
    return count;
}

TEST(what_comes_into_view_later_needs_no_new_shader) {
    const Material materials[] = {MATERIAL_PAINT, MATERIAL_GLASS, MATERIAL_DECAL};
    const Quality qualities[] = {low, HIGH};
    for (int i = 0; i < COUNT_OF(qualities); i++) {
        Canvas *canvas = stage_empty(state);
        Mesh cube = stage_cube(&canvas->arena, PAINTED(0x808080));
        MeshId meshes[COUNT_OF(materials)];
        for (int j = 0; j < COUNT_OF(materials); j++) {
            meshes[j] = renderer_add_mesh(canvas->renderer, &cube, (MeshStyle){.material = materials[j]});
        }
        canvas_draw(canvas, qualities[i]);
        uint64_t rehearsal = canvas_hash(canvas);
        int programs = count_programs();
        canvas_draw(canvas, qualities[i]);
        assert_int_equal(canvas_hash(canvas), rehearsal);

        for (int j = 0; j < COUNT_OF(materials); j++) {
            Instance instance = stage_instance(v3(12, 3 * j, 1), v3(2, 2, 2));
            scene_add(&canvas->scene, meshes[j], &instance);
        }
        add_puff(canvas, v3(14, -5, 2));
        scene_add_skid(&canvas->scene, &(Skid){.ends = {{v3(10, 0, 0), 1, v3(0, 1, 0), 0},
                                                        {v3(12, 0, 0), 1, v3(0, 1, 0), 2}}});
        canvas_draw(canvas, qualities[i]);
        assert_int_equal(count_programs(), programs);
    }
}

static const GLubyte *name_a_gpu(GLenum name) {
    PFNGLGETSTRINGPROC real = (PFNGLGETSTRINGPROC)window_gl_function("glGetString");
    return name == GL_RENDERER ? (const GLubyte *)"GeForce" : real(name);
}

static GlFunction functions_of_a_gpu(const char *name) {
    return strcmp(name, "glGetString") == 0 ? (GlFunction)name_a_gpu : window_gl_function(name);
}

TEST(the_shaders_for_a_gpu_give_the_same_picture) {
    Canvas *canvas = stage_with_lamp(state);
    canvas_draw(canvas, HIGH);
    size_t size = (size_t)canvas->width * canvas->height * 3;
    const uint8_t *expected = memcpy(arena_alloc(&canvas->arena, size, 1), canvas->rgb, size);

    renderer_free(canvas->renderer);
    canvas->renderer = renderer_create(functions_of_a_gpu, &(Error){0});
    assert_false(quality_is_software(renderer_name(canvas->renderer)));
    canvas_draw(stage_with_lamp(state), HIGH);
    for (size_t i = 0; i < size; i++) {
        assert_near(canvas->rgb[i], expected[i], 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_comes_into_view_later_needs_no_new_shader),
        cmocka_unit_test(the_forward_path_shows_what_the_deferred_one_does),
        cmocka_unit_test(on_the_forward_path_lamps_streak_only_a_wet_road),
        cmocka_unit_test(the_shaders_for_a_gpu_give_the_same_picture),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
