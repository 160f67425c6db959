#include "view/place/trial_lamps.h"

#define RANGE_M 22.0f
#define HALO_M 1.5f
#define HEIGHT_M 5.0f
#define SET_BACK_M 3.0f

void trial_lamps_add(Scene *scene, const Road *road, int count) {
    const vec3s colours[] = {v3(3, 0.4f, 1), v3(0.3f, 2, 3), v3(3, 1.4f, 0.3f)};
    for (int i = 0; i < count; i++) {
        const RoadSample *sample = &road->samples[i * road->count / count];
        float left_m = (sample->half_width_m + SET_BACK_M) * (i % 2 ? 1 : -1);
        vec3s position = glms_vec3_add(sample->centre, axes_to_world(sample->axes, v3(0, left_m, HEIGHT_M)));
        scene_add_light(scene, &(Light){position, RANGE_M, colours[i % COUNT_OF(colours)], .halo_m = HALO_M});
    }
}
