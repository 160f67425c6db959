#include "view/view.h"

#include "sim/pod.h"
#include "view/beacons.h"
#include "view/items.h"
#include "view/obstacles.h"
#include "view/place/trial_lamps.h"
#include "view/vehicles/chasers.h"
#include "view/vehicles/traffic.h"
#include "view/vehicles/wrecks.h"

// The speed factor runs from 0 to 1 between these.
#define SLOW_MPS 8.0f
#define FAST_MPS 50.0f

struct View {
    Arena arena;
    Renderer *renderer;
    Garage *garage;
    ObstacleModels obstacles;
    Beacons beacons;
    PodModels pods;
    ItemModels items;
    TrafficModels *traffic;
    LightBars light_bars;
    Wrecks *wrecks;
    Scene scene;
    Tuning tunings[MAX_SEATS]; // each pane watches a seat of its own
};

View *view_create(Renderer *renderer) {
    Arena arena = {0};
    View *view = ARENA_NEW(&arena, View);
    view->arena = arena;
    view->renderer = renderer;
    view->garage = garage_create(renderer);
    view->obstacles = obstacle_models_create(renderer);
    view->beacons = beacons_create(renderer);
    view->pods = pod_models_create(renderer);
    view->items = item_models_create(renderer);
    view->traffic = traffic_models_create(renderer);
    view->light_bars = light_bars_create(renderer);
    view->wrecks = wrecks_create(renderer);
    scene_init(&view->scene, &view->arena);
    return view;
}

void view_free(View *view) {
    beacons_free(&view->beacons);
    pod_models_free(&view->pods);
    item_models_free(&view->items);
    traffic_models_free(view->traffic);
    obstacle_models_free(&view->obstacles);
    light_bars_free(&view->light_bars);
    wrecks_free(view->wrecks);
    garage_free(view->garage);
    arena_free(&view->arena);
}

void view_set_taste(View *view, Taste taste) {
    view->scene.taste = taste;
}

static void draw_tag(View *view, const Moment *moment, const Tuning *tuning) {
    bool inside = pod_holds_camera(&moment->shown->entities[moment->seat], moment->camera);
    pods_draw(&view->pods, &view->scene, moment->world, moment->shown, moment->seat, tuning);
    beams_draw(moment->beams, &view->pods, &view->scene, inside ? moment->seat : -1, tuning);
}

void view_draw_round(View *view, const Moment *moment, Quality quality, Viewport viewport) {
    Scene *scene = &view->scene;
    Tuning *tuning = &view->tunings[moment->seat];
    tuning_follow(tuning, moment->shown->entities[moment->seat].car.pod.frequency, world_ring(moment->world),
                  moment->dt_s > 0 ? moment->dt_s : INFINITY);
    scene_clear(scene);
    scene->camera = moment->camera;
    scene->time_s = moment->race_s;
    scene->inspection = moment->inspection;
    scene->drift = moment->drift;
    scene->frozen = moment->dt_s == 0;
    scene->speed_factor =
        ramp(SLOW_MPS, FAST_MPS, glms_vec3_norm(moment->shown->entities[moment->seat].body.velocity));
    // The cars go first, so that their lamps are never the lights that a full scene drops.
    garage_draw_cars(view->garage, scene, quality, moment->world, moment->shown, moment->seat,
                     moment->repeated ? 0 : moment->dt_s);
    garage_draw_phantoms(view->garage, scene, moment->phantoms, &moment->shown->entities[moment->seat],
                         moment->dt_s);
    if (seat_has_pod(moment->world, moment->seat)) {
        draw_tag(view, moment, tuning);
    }
    light_bars_draw(&view->light_bars, scene, moment->world, moment->shown);
    wrecks_draw(view->wrecks, scene, moment->world, moment->shown);
    beacons_draw(&view->beacons, scene, moment->world, moment->seat);
    items_draw_all(&view->items, scene, moment->world, moment->shown, moment->seat);
    obstacles_draw(&view->obstacles, scene, moment->shown);
    landscape_draw(moment->landscape, scene, quality, moment->world->setup.weather, moment->race_s);
    landscape_draw_court(moment->landscape, scene, tuning);
    trial_lamps_add(scene, &moment->world->level->road, moment->trial_lamps);
    traffic_draw(view->traffic, scene, quality, moment->world, moment->shown);
    effects_draw(moment->effects, scene, quality, moment->eye_velocity);
    renderer_draw_scene(view->renderer, scene, quality, viewport);
}

void view_draw_turntable(View *view, const SeatSetup *seat, float turn_rad, Quality quality,
                         Viewport viewport) {
    scene_clear(&view->scene);
    garage_draw_turntable(view->garage, &view->scene, seat, turn_rad,
                          (float)viewport.width / viewport.height);
    if (car_model_class(seat->car_model) == CAR_CLASS_POD) {
        pods_draw_showpiece(&view->pods, &view->scene, seat->paint, turn_rad);
    }
    renderer_draw_scene(view->renderer, &view->scene, quality, viewport);
}
