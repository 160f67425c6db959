// Particles and skid marks, as they come out in the picture.
#include "render/sprites.h"

#include "core/random.h"
#include "support/check.h"
#include "support/render/stage.h"

static const vec3s spot = {{14, 0, 3}};

static Particle dot(vec3s position, vec3s glow, float opacity) {
    return (Particle){PARTICLE_SHAPE_GLINT, position, .radius_m = 1, .opacity = opacity, .glow = glow};
}

static vec3s colour_at(Canvas *canvas, Quality quality, vec3s point) {
    quality.without |= 1U << EFFECT_BLOOM;
    canvas_draw(canvas, quality);
    return canvas_colour(canvas, canvas_spot(canvas, point));
}

static void add(Canvas *canvas, Particle particle) {
    scene_add_particle(&canvas->scene, &particle);
}

TEST(glow_adds_opacity_hides_and_both_can_be_turned_off) {
    Canvas *canvas = stage_with_ground(state, MATERIAL_PLAIN);
    vec3s bare = colour_at(canvas, HIGH, spot);
    add(canvas, dot(spot, v3(1, 0, 0), 0));
    vec3s glowing = colour_at(canvas, HIGH, spot);
    assert_between(glowing.r - bare.r, 80, 255);
    assert_between(glowing.b, 0.7 * bare.b, 255);
    add(canvas, dot(v3(13, 0, 3.07f), v3(0, 0, 0), 1));
    assert_between(colour_at(canvas, HIGH, spot).r, 0, 0.5 * glowing.r);
    assert_near(colour_at(canvas, high_without(EFFECT_PARTICLES), spot).r, bare.r, 0.5);
}

TEST(the_nearer_covers_the_further_in_whichever_order_they_come) {
    for (int first = 0; first < 2; first++) {
        Canvas *canvas = stage_empty(state);
        const Particle pair[] = {dot(spot, v3(0.7f, 0, 0), 1), dot(v3(16, 0, 2.86f), v3(0, 0.7f, 0), 1)};
        add(canvas, pair[first]);
        add(canvas, pair[!first]);
        vec3s shown = colour_at(canvas, HIGH, spot);
        assert_between(shown.r - shown.g, 90, 255);
    }
}

TEST(a_particle_fades_as_it_sinks_into_a_wall) {
    float last = 255;
    for (int step = 0; step < 4; step++) {
        Canvas *canvas = stage_empty(state);
        stage_box(canvas, (MeshStyle){0}, PAINTED(0), v3(spot.x + 1.2f - 0.42f * step, 0, 3), v3(1, 9, 9));
        add(canvas, dot(spot, v3(0.4f, 0, 0), 0));
        float red = colour_at(canvas, HIGH, spot).r;
        assert_between(red, 0, last - 12);
        last = red;
    }
    assert_between(last, 0, 45);
}

TEST(a_stretch_lengthens_it_only_that_way) {
    Canvas *canvas = stage_empty(state);
    Particle streak = dot(spot, v3(1, 0, 0), 0);
    streak.stretch = v3(0, 4, 0);
    add(canvas, streak);
    assert_between(colour_at(canvas, HIGH, v3(14, 2, 3)).r - colour_at(canvas, HIGH, v3(14, 0, 5)).r, 70,
                   255);
}

TEST(smoke_takes_the_colour_of_a_lamp) {
    Canvas *canvas = stage_empty(state);
    Particle smoke = dot(spot, v3(0, 0, 0), 1);
    smoke.albedo = v3(1, 1, 1);
    add(canvas, smoke);
    vec3s moonlit = colour_at(canvas, HIGH, spot);
    assert_between(moonlit.g, 50, 220);
    scene_add_light(&canvas->scene, &(Light){.position = v3(14, 3, 3), .range_m = 12, .colour = v3(4, 0, 0)});
    vec3s lit = colour_at(canvas, HIGH, spot);
    assert_between((lit.r - lit.g) - (moonlit.r - moonlit.g), 30, 255);
}

TEST(no_amount_of_smoke_at_the_lens_blinds_or_breaks_the_budget) {
    Canvas *canvas = stage_with_ground(state, MATERIAL_PLAIN);
    vec3s road = v3(20, 0, 0);
    float bare = colour_at(canvas, HIGH, road).g;
    Random random = random_stream(1, "smoke");
    for (int i = 0; i < 3000; i++) {
        Particle smoke = {PARTICLE_SHAPE_PUFF, canvas->scene.camera.position, .radius_m = 1.4f,
                          .opacity = 0.4f};
        smoke.position.x += random_range(&random, 0, 7);
        smoke.position.y += random_range(&random, -2, 2);
        smoke.position.z -= random_range(&random, 0, 2);
        smoke.rank = random_range(&random, 0, 1);
        add(canvas, smoke);
    }
    assert_between(colour_at(canvas, HIGH, road).g, 0.6 * bare, bare);

    add(canvas, (Particle){PARTICLE_SHAPE_GLINT, v3(60, 0, 4), 0.2f, .glow = v3(9, 9, 9), .rank = 0.99f});
    Sprites *sprites = ARENA_NEW(&canvas->arena, Sprites);
    Lens lens = lens_of(canvas->scene.camera, 2);
    int count = sprites_choose(sprites, canvas->scene.lists, &lens, 1, true);
    float cover = 0;
    for (int i = 0; i < count; i++) {
        cover += sprites->choices[i].cover;
    }
    assert_between(cover, 0.3, 2);
    assert_near(sprites->sorted[0].position.x, 60, 0.01);
}

TEST(a_skid_mark_darkens_the_ground_by_its_strength) {
    float last = 255;
    for (int step = 0; step < 3; step++) {
        Canvas *canvas = stage_with_ground(state, MATERIAL_PLAIN);
        Skid skid = {{{v3(8, 0, 0.015f), step / 2.0f, v3(0, 0.8f, 0), 0},
                      {v3(16, 0, 0.015f), step / 2.0f, v3(0, 0.8f, 0), 8}},
                     .tint = v3(0.2f, 0.2f, 0.2f)};
        scene_add_skid(&canvas->scene, &skid);
        float shown = colour_at(canvas, HIGH, v3(12, 0, 0)).g;
        assert_between(shown, 5, 0.88 * last);
        last = shown;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glow_adds_opacity_hides_and_both_can_be_turned_off),
        cmocka_unit_test(the_nearer_covers_the_further_in_whichever_order_they_come),
        cmocka_unit_test(a_particle_fades_as_it_sinks_into_a_wall),
        cmocka_unit_test(a_stretch_lengthens_it_only_that_way),
        cmocka_unit_test(smoke_takes_the_colour_of_a_lamp),
        cmocka_unit_test(no_amount_of_smoke_at_the_lens_blinds_or_breaks_the_budget),
        cmocka_unit_test(a_skid_mark_darkens_the_ground_by_its_strength),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
