#include "sim/entity.h"

#define BODY(member) FIELD_ARRAY(Entity, body.member.raw)
#define CAR(member) FIELD(Entity, car.member)
#define WHEELS(member) FIELD_ROW(Entity, car.wheels[0].member, WHEEL_COUNT, sizeof(Wheel))

enum { SIGNED = FIELD_SIGNED, CARRIED = FIELD_CARRIED, BLENDED = FIELD_BLENDED };

static const Field empty_fields[] = {
    {FIELD(Entity, type), 4, 0, CARRIED},
};

static const Field car_fields[] = {
    {FIELD(Entity, type), 4, 0, CARRIED},
    {BODY(orientation), 17, 0x1p-15f, SIGNED | CARRIED},
    {BODY(position), 25, 0x1p-10f, SIGNED | CARRIED | BLENDED},
    {BODY(velocity), 17, 0x1p-9f, SIGNED | CARRIED | BLENDED},
    {BODY(spin), 15, 0x1p-10f, SIGNED | CARRIED | BLENDED},
    {CAR(steer), 10, 0x1p-8f, SIGNED | CARRIED},
    {CAR(assist_rad), 11, 0x1p-10f, SIGNED | CARRIED},
    {CAR(drift), 7, 0x1p-6f, CARRIED},
    {CAR(steer_rad), 10, 0x1p-9f, SIGNED | BLENDED},
    {CAR(throttle), 7, 0x1p-6f, BLENDED},
    {CAR(brake), 7, 0x1p-6f, BLENDED},
    {CAR(rpm), 11, 8, CARRIED | BLENDED},
    {CAR(handbrake), 1, 0, 0},
    {CAR(gear), 4, 0, SIGNED | CARRIED},
    {CAR(shift_ticks), 4, 0, CARRIED},
    {CAR(nav_cell), 14, 0, CARRIED},
    {CAR(distance_m), 22, 0x1p-7f, 0},
    {CAR(offset_m), 19, 0x1p-7f, SIGNED},
    {CAR(reset_m), 15, 1, CARRIED},
    {CAR(stranded_ticks), 8, 0, CARRIED},
    {CAR(ghost_ticks), 8, 0, CARRIED},
    {CAR(resets), 14, 0, CARRIED},
    {WHEELS(spin_radps), 15, 0x1p-5f, SIGNED | CARRIED | BLENDED},
    {WHEELS(travel_m), 10, 0x1p-10f, SIGNED | BLENDED},
    {WHEELS(slip), 6, 0x1p-5f, BLENDED},
    {WHEELS(grounded), 1, 0, 0},
    {WHEELS(surface), 3, 0, 0},
};

const FieldTable entity_fields[ENTITY_TYPE_COUNT] = {
    [ENTITY_NONE] = {empty_fields, COUNT_OF(empty_fields)},
    [ENTITY_CAR] = {car_fields, COUNT_OF(car_fields)},
};
