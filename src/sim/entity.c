#include "sim/entity.h"

#define BODY(member) FIELD_ARRAY(Entity, body.member.raw)
#define CAR(member) FIELD(Entity, car.member)
#define POD(member) FIELD(Entity, car.pod.member)
#define TRAFFIC(member) FIELD(Entity, traffic.member)
#define WHEELS(member) FIELD_ROW(Entity, car.wheels[0].member, WHEEL_COUNT, sizeof(Wheel))

enum {
    SIGNED = FIELD_SIGNED,
    CARRIED = FIELD_CARRIED,
    BLENDED = FIELD_BLENDED,
    SEEN = FIELD_SEEN,
    RARE = FIELD_RARE
};

static const Field empty_fields[] = {
    {FIELD(Entity, type), 4, 0, CARRIED, 0},
};

// Member, bits, step, flags, unseen bits.
static const Field car_fields[] = {
    {FIELD(Entity, type), 4, 0, CARRIED, 0},
    {BODY(orientation), 17, 0x1p-15f, SIGNED | CARRIED | SEEN, 5},
    {BODY(position), 25, 0x1p-10f, SIGNED | CARRIED | BLENDED | SEEN, 2},
    {BODY(velocity), 17, 0x1p-9f, SIGNED | CARRIED | BLENDED | SEEN, 4},
    {BODY(spin), 15, 0x1p-10f, SIGNED | CARRIED | BLENDED | SEEN, 6},
    {CAR(steer), 10, 0x1p-8f, SIGNED | CARRIED, 0},
    {CAR(assist_rad), 11, 0x1p-10f, SIGNED | CARRIED, 0},
    {CAR(drift), 7, 0x1p-6f, CARRIED, 0},
    {CAR(steer_rad), 10, 0x1p-9f, SIGNED | BLENDED | SEEN, 3},
    {CAR(throttle), 7, 0x1p-6f, BLENDED | SEEN, 4},
    {CAR(brake), 7, 0x1p-6f, BLENDED | SEEN, 4},
    {CAR(rpm), 11, 8, CARRIED | BLENDED | SEEN, 4},
    {CAR(handbrake), 1, 0, SEEN, 0},
    {CAR(gear), 4, 0, SIGNED | CARRIED | SEEN, 0},
    {CAR(shift_ticks), 4, 0, CARRIED, 0},
    {CAR(nav_cell), 15, 0, CARRIED, 0},
    {CAR(distance_m), 23, 0x1p-7f, 0, 0},
    {CAR(offset_m), 23, 0x1p-7f, SIGNED, 0},
    {CAR(reset_m), 16, 1, CARRIED, 0},
    {CAR(stranded_ticks), 8, 0, CARRIED, 0},
    {CAR(ghost_ticks), 8, 0, CARRIED | SEEN, 5},
    {CAR(resets), 14, 0, CARRIED | SEEN, 0},
    {CAR(shifts), 4, 0, CARRIED | FIELD_UNHASHED, 0},
    {CAR(traction_control_off), 1, 0, FIELD_UNHASHED, 0},
    {CAR(abs_off), 1, 0, FIELD_UNHASHED, 0},
    {CAR(aligning), 9, 0x1p-7f, SIGNED | BLENDED | FIELD_UNHASHED, 0},
    {WHEELS(spin_radps), 15, 0x1p-5f, SIGNED | CARRIED | BLENDED | SEEN, 8},
    {WHEELS(travel_m), 10, 0x1p-10f, SIGNED | BLENDED | SEEN, 4},
    {WHEELS(slip), 6, 0x1p-5f, BLENDED | SEEN, 3},
    {WHEELS(grounded), 1, 0, SEEN, 0},
    {WHEELS(surface), 3, 0, SEEN, 0},
    {CAR(items.held), 3, 0, CARRIED | SEEN | RARE, 0},
    {CAR(items.roll_ticks), 6, 0, CARRIED | SEEN | RARE, 3},
    {CAR(items.used), 3, 0, RARE, 0},
    {CAR(items.boost_ticks), 7, 0, CARRIED | SEEN | RARE, 3},
    {CAR(items.shield_ticks), 9, 0, CARRIED | SEEN | RARE, 3},
    {CAR(items.phase_ticks), 9, 0, CARRIED | SEEN | RARE, 4},
    {CAR(items.slide_ticks), 7, 0, CARRIED | SEEN | RARE, 3},
    {CAR(items.stun_ticks), 7, 0, CARRIED | SEEN | RARE, 3},
    {CAR(items.grace_ticks), 8, 0, CARRIED | RARE, 0},
    {CAR(chase.quarry), 5, 0, RARE | CARRIED | SEEN, 0},
    {CAR(chase.rank), 2, 0, RARE | CARRIED, 0},
    {CAR(chase.out), 1, 0, RARE | CARRIED | SEEN, 0},
    {CAR(chase.lost_ticks), 9, 0, RARE | CARRIED, 0},
    {POD(frequency), 3, 0, RARE | CARRIED | SEEN, 0},
    {POD(team), 2, 0, RARE | CARRIED | SEEN, 0},
    {POD(health), 7, 0, RARE | CARRIED | SEEN, 0},
    {POD(dead_ticks), 8, 0, RARE | CARRIED | SEEN, 0},
    {POD(protected_ticks), 8, 0, RARE | CARRIED | SEEN, 3},
    {POD(pitch_rad), 15, 0x1p-13f, RARE | SIGNED | CARRIED | BLENDED | SEEN, 5},
    {POD(heat), 10, 0x1p-9f, RARE | CARRIED | BLENDED | SEEN, 5},
    {POD(overheated), 1, 0, RARE | CARRIED | SEEN, 0},
    {POD(shots), 3, 0, RARE | CARRIED | SEEN, 0},
    {POD(struck), 6, 0, RARE | SEEN, 0},
    {POD(blocked), 1, 0, RARE, 0},
    {POD(cooldown_ticks), 6, 0, RARE | CARRIED, 0},
    {POD(reload_ticks), 4, 0, RARE | CARRIED, 0},
    {FIELD_ARRAY(Entity, car.pod.course.wish_mps.raw), 9, 0x1p-4f, RARE | SIGNED | SEEN, 0},
    {POD(course.drop_m), 7, 0x1p-3f, RARE | CARRIED | SEEN, 0},
    {POD(course.room_m), 7, 0x1p-3f, RARE | SEEN, 0},
};

// Clients simulate these, so they are sent all of it exactly.
static const Field obstacle_fields[] = {
    {FIELD(Entity, type), 4, 0, CARRIED, 0},
    {BODY(orientation), 15, 0x1p-13f, SIGNED | CARRIED | SEEN, 0},
    {BODY(position), 25, 0x1p-10f, SIGNED | CARRIED | BLENDED | SEEN, 0},
    {BODY(velocity), 15, 0x1p-7f, SIGNED | CARRIED | BLENDED | SEEN, 0},
    {BODY(spin), 13, 0x1p-6f, SIGNED | CARRIED | BLENDED | SEEN, 0},
    {FIELD(Entity, obstacle.kind), 2, 0, CARRIED | SEEN, 0},
    {FIELD(Entity, obstacle.moving_ticks), 10, 0, CARRIED | SEEN, 0},
    {FIELD(Entity, obstacle.still_ticks), 5, 0, CARRIED | SEEN, 0},
};

// Only the server simulates these, so they are never rounded: the steps are for hashes and the wire.
static const Field traffic_fields[] = {
    {FIELD(Entity, type), 4, 0, CARRIED, 0},
    {BODY(orientation), 15, 0x1p-13f, SIGNED | CARRIED | SEEN, 4},
    {BODY(position), 21, 0x1p-10f, SIGNED | CARRIED | BLENDED | SEEN, 4},
    {BODY(velocity), 16, 0x1p-9f, SIGNED | CARRIED | BLENDED | SEEN, 5},
    {BODY(spin), 14, 0x1p-10f, SIGNED | CARRIED | BLENDED | SEEN, 5},
    {TRAFFIC(kind), 3, 0, CARRIED | SEEN, 0},
    {TRAFFIC(lamps), 4, 0, CARRIED | SEEN, 0},
    {TRAFFIC(trips), 3, 0, CARRIED | SEEN, 0},
    {TRAFFIC(state), 2, 0, CARRIED, 0},
    {TRAFFIC(state_ticks), 8, 0, CARRIED, 0},
    {TRAFFIC(waited_ticks), 12, 0, CARRIED, 0},
    {TRAFFIC(journey.lane), 12, 0, CARRIED, 0},
    {TRAFFIC(journey.turn), 3, 0, CARRIED, 0},
    {TRAFFIC(journey.dice), JOURNEY_DICE_BITS, 0, CARRIED, 0},
    {TRAFFIC(journey.avenues_only), 1, 0, CARRIED, 0},
    {TRAFFIC(journey.along_m), 20, 0x1p-10f, CARRIED, 0},
    {FIELD_ARRAY(Entity, traffic.forward.raw), 17, 0x1p-15f, SIGNED | CARRIED, 0},
    {FIELD_ARRAY(Entity, traffic.grade.raw), 13, 0x1p-12f, SIGNED | CARRIED, 0},
    {TRAFFIC(speed_mps), 15, 0x1p-9f, CARRIED, 0},
    {TRAFFIC(acceleration_mps2), 12, 0x1p-7f, SIGNED | CARRIED, 0},
    {TRAFFIC(from_lane), 12, 0, CARRIED, 0},
    {TRAFFIC(bound_lane), 12, 0, CARRIED, 0},
    {TRAFFIC(free_m), 21, 0x1p-10f, SIGNED | CARRIED, 0},
    {TRAFFIC(crossing_m), 19, 0x1p-10f, CARRIED, 0},
    {TRAFFIC(shift_m), 14, 0x1p-10f, SIGNED | CARRIED, 0},
    {TRAFFIC(slope), 11, 0x1p-10f, SIGNED | CARRIED, 0},
    {TRAFFIC(pass_shift_m), 13, 0x1p-10f, CARRIED, 0},
    {TRAFFIC(passing_m), 16, 0x1p-10f, CARRIED, 0},
};

#define POSE_FIELDS                                                                                          \
    {FIELD(Entity, type), 4, 0, CARRIED, 0}, {BODY(orientation), 13, 0x1p-11f, SIGNED | CARRIED | SEEN, 0},  \
    {                                                                                                        \
        BODY(position), 22, 0x1p-7f, SIGNED | CARRIED | BLENDED | SEEN, 0                                    \
    }

static const Field box_fields[] = {
    POSE_FIELDS,
    {FIELD(Entity, box.gone_ticks), 7, 0, CARRIED | SEEN, 0},
};

static const Field slick_fields[] = {
    POSE_FIELDS,
    {FIELD(Entity, slick.born_tick), 24, 0, CARRIED | SEEN, 0},
    {FIELD(Entity, slick.dry_tick), 24, 0, CARRIED | SEEN, 0},
};

static const Field pulse_fields[] = {
    POSE_FIELDS,
    {BODY(velocity), 12, 0x1p-4f, SIGNED | CARRIED | BLENDED | SEEN, 0},
    {FIELD(Entity, pulse.target), 6, 0, SIGNED | CARRIED | SEEN, 0},
    {FIELD(Entity, pulse.age_ticks), 10, 0, CARRIED | SEEN, 0},
    {FIELD(Entity, pulse.spent_ticks), 6, 0, CARRIED | SEEN, 0},
    {FIELD(Entity, pulse.distance_m), 23, 0x1p-7f, CARRIED | SEEN, 0},
    {FIELD(Entity, pulse.offset_m), 12, 0x1p-7f, SIGNED | CARRIED | SEEN, 0},
};

// These never change, so they are never sent.
static const Field short_cut_fields[] = {
    POSE_FIELDS,
    {FIELD_ROW(Entity, short_cut.knots[0].x, 4, sizeof(vec2s)), 19, 0x1p-4f, SIGNED | CARRIED, 0},
    {FIELD_ROW(Entity, short_cut.knots[0].y, 4, sizeof(vec2s)), 19, 0x1p-4f, SIGNED | CARRIED, 0},
    {FIELD_ARRAY(Entity, short_cut.gates), 6, 0x1p-5f, CARRIED, 0},
    {FIELD(Entity, short_cut.from_m), 20, 0x1p-4f, CARRIED, 0},
    {FIELD(Entity, short_cut.to_m), 20, 0x1p-4f, CARRIED, 0},
};

const FieldTable entity_fields[ENTITY_TYPE_COUNT] = {
    [ENTITY_NONE] = {empty_fields, COUNT_OF(empty_fields)},
    [ENTITY_CAR] = {car_fields, COUNT_OF(car_fields)},
    [ENTITY_CHASER] = {car_fields, COUNT_OF(car_fields)},
    [ENTITY_OBSTACLE] = {obstacle_fields, COUNT_OF(obstacle_fields)},
    [ENTITY_TRAFFIC] = {traffic_fields, COUNT_OF(traffic_fields)},
    [ENTITY_BOX] = {box_fields, COUNT_OF(box_fields)},
    [ENTITY_SLICK] = {slick_fields, COUNT_OF(slick_fields)},
    [ENTITY_PULSE] = {pulse_fields, COUNT_OF(pulse_fields)},
    [ENTITY_SHORT_CUT] = {short_cut_fields, COUNT_OF(short_cut_fields)},
};
