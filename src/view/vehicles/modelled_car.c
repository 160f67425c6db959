#include "view/vehicles/modelled_car.h"

static_assert((int)MODEL_WHEELS == WHEEL_COUNT, "a body's wheels are a car's");

#define LAMP_GLOW 3.0f
// A body may be this much wider or taller than the car that it is fitted to, mirrors and all.
#define SPARE_WIDTH 1.15f
#define SPARE_HEIGHT 1.6f

void modelled_draw_car(const Modelled *modelled, Scene *scene, const CarSpec *spec, const CarLook *look) {
    const ModelHeader *header = &modelled->header;
    const float least_m = 0.001f;
    vec3s size = glms_vec3_adds(glms_vec3_sub(header->high, header->low), least_m);
    vec3s room = v3(spec->length_m, SPARE_WIDTH * spec->width_m, SPARE_HEIGHT * spec->height_m);
    float scale = glms_vec3_min(glms_vec3_div(room, size));
    vec3s foot = glms_vec3_center(header->low, header->high);
    foot.z = header->low.z;
    vec3s origin = v3_along(v3(0, 0, -spec->centre_height_m), foot, -scale);
    for (const ModelledPart *part = modelled->parts; part < modelled->parts + header->chunks.count; part++) {
        versors orientation = look->pose.orientation;
        vec3s place = origin;
        if (part->wheel != MODEL_NONE) {
            place = v3_along(origin, header->wheels[part->wheel].hub, scale);
            place.z += look->wheel_travel_m[part->wheel];
            versors steered = glms_quatv(wheel_is_front(part->wheel) ? look->steer_rad : 0, v3(0, 0, 1));
            versors rolled = glms_quatv(look->wheel_turn_rad[part->wheel], v3(0, 1, 0));
            orientation = glms_quat_mul(orientation, glms_quat_mul(steered, rolled));
        }
        Instance instance = {
            {orientation, car_look_point(look, place)}, v3(scale, scale, scale), look->paint, LAMP_GLOW};
        modelled_part_draw(part, scene, instance, 1 - look->transparency);
    }
}
