#include "net/snapshot.h"

#include "net/message.h"
#include "sim/behaviour.h"

#include <string.h>

// An axis usually stays as it was, or moves a little.
static int8_t code_axis(Bits *bits, int8_t value, int8_t previous) {
    const int step = 8;
    if (bits_flag(bits, value == previous)) {
        return previous;
    }
    if (bits_flag(bits, value - previous >= -step && value - previous < step)) {
        return (int8_t)(previous + bits_int(bits, value - previous, -step, step - 1));
    }
    return (int8_t)bits_int(bits, value, INT8_MIN, INT8_MAX);
}

static int16_t code_angle(Bits *bits, int16_t value, int16_t previous) {
    const int step = 512;
    if (bits_flag(bits, value - previous >= -step && value - previous < step)) {
        return (int16_t)(previous + bits_int(bits, value - previous, -step, step - 1));
    }
    return (int16_t)bits_int(bits, value, INT16_MIN, INT16_MAX);
}

static void code_command(Bits *bits, Command *command, Command previous) {
    previous.steer = code_axis(bits, command->steer, previous.steer);
    previous.throttle = code_axis(bits, command->throttle, previous.throttle);
    previous.brake = code_axis(bits, command->brake, previous.brake);
    if (bits_flag(bits, command->buttons != previous.buttons || command->shifts != previous.shifts ||
                            command->frequency != previous.frequency)) {
        previous.buttons = bits_unsigned(bits, command->buttons, COMMAND_BUTTON_BITS);
        previous.frequency = bits_int(bits, command->frequency, 0, FREQUENCY_COUNT - 1);
        if (previous.buttons & BUTTON_MANUAL_GEARS) {
            previous.shifts = bits_int(bits, command->shifts, 0, COMMAND_SHIFTS_WRAP - 1);
        } else {
            previous.shifts = 0;
        }
    }
    if (bits_flag(bits, command->strafe != previous.strafe || command->aim_yaw != previous.aim_yaw ||
                            command->aim_pitch != previous.aim_pitch)) {
        previous.strafe = code_axis(bits, command->strafe, previous.strafe);
        previous.aim_yaw = code_angle(bits, command->aim_yaw, previous.aim_yaw);
        previous.aim_pitch = code_angle(bits, command->aim_pitch, previous.aim_pitch);
    }
    previous.sighted = previous.buttons & BUTTON_FIRE ? bits_int(bits, command->sighted, 0, MAX_SEATS) : 0;
    *command = previous;
}

void command_batch_code(Bits *bits, CommandBatch *batch) {
    batch->round = (int)bits_unsigned(bits, batch->round, 8);
    batch->player = bits_int(bits, batch->player, 0, MAX_LOCAL_PLAYERS - 1);
    batch->watched_seat = bits_int(bits, batch->watched_seat, 0, MAX_SEATS - 1);
    batch->count = bits_int(bits, batch->count, 0, COMMANDS_A_PACKET);
    batch->first_tick = bits_int(bits, batch->first_tick, -COUNTDOWN_TICKS, MAX_TICK);
    for (int i = 0; i < batch->count; i++) {
        code_command(bits, &batch->commands[i], i > 0 ? batch->commands[i - 1] : (Command){0});
    }
}

// Each element is one bit if it equals the one before it, and the first if it is zero. An entity that is
// read starts as zero.
static void code_fields(Bits *bits, Entity *entity, unsigned audience) {
    entity->type = bits_int(bits, entity->type, 0, ENTITY_TYPE_COUNT - 1);
    FieldTable table = entity_fields[entity->type];
    bool rare = bits_flag(bits, !bits->reading && fields_any(table, entity, FIELD_RARE | audience));
    for (const Field *field = table.fields + 1; field < table.fields + table.count; field++) {
        if (!(field->flags & audience) || (!rare && (field->flags & FIELD_RARE))) {
            continue;
        }
        int dropped = audience == FIELD_SEEN ? field->unseen_bits : 0;
        FieldRange range = field_range(field, dropped);
        int32_t previous = 0;
        for (int i = 0; i < field->count; i++) {
            int32_t value = field_get_coarse(field, entity, i, dropped);
            if (!bits_flag(bits, value == previous)) {
                previous = bits_int(bits, value, range.low, range.high);
            }
            field_set(field, entity, i, previous * (1 << dropped));
        }
    }
    bits_require(bits,
                 entity->type == ENTITY_NONE || fabsf(glms_quat_norm(entity->body.orientation) - 1) < 0.01f);
}

Entity snapshot_coarsen(const Entity *entity) {
    Entity coarse = *entity;
    FieldTable table = entity_fields[entity->type];
    for (const Field *field = table.fields; field < table.fields + table.count; field++) {
        for (int i = 0; i < field->count && (field->flags & FIELD_SEEN); i++) {
            field_set(field, &coarse, i,
                      field_get_coarse(field, entity, i, field->unseen_bits) * (1 << field->unseen_bits));
        }
    }
    return coarse;
}

static void code_header(Bits *bits, Snapshot *snapshot) {
    snapshot->round = (int)bits_unsigned(bits, snapshot->round, 8);
    snapshot->tick = bits_int(bits, snapshot->tick, -COUNTDOWN_TICKS, MAX_TICK);
    int drivers = MAX_LOCAL_PLAYERS;
    while (drivers > 1 && !snapshot->own[drivers - 1].driving) {
        drivers--;
    }
    drivers = bits_flag(bits, drivers > 1) ? bits_int(bits, drivers, 2, MAX_LOCAL_PLAYERS) : 1;
    for (OwnNews *own = snapshot->own; own < snapshot->own + drivers; own++) {
        own->driving = bits_flag(bits, own->driving);
        own->exact = bits_flag(bits, own->exact);
        if (own->exact) {
            code_fields(bits, &own->entity, FIELD_CARRIED);
        }
    }
}

static void code_other(Bits *bits, Snapshot *snapshot, int at) {
    Reckoning *other = &snapshot->others[at];
    other->tick = snapshot->tick;
    code_fields(bits, &other->entity, FIELD_SEEN);
    const Behaviour *behaviour = behaviour_of(&other->entity);
    int *index = &snapshot->indices[at];
    *index = behaviour->seated ? bits_int(bits, *index, 0, MAX_SEATS - 1)
                               : bits_int(bits, *index, MAX_SEATS, MAX_ENTITIES - 1);
    if (!behaviour->foreseen && !entity_rests(&other->entity)) {
        other->acceleration =
            bits_int(bits, other->acceleration, -RECKONING_ACCELERATION_MAX, RECKONING_ACCELERATION_MAX);
        other->turn = bits_int(bits, other->turn, -RECKONING_TURN_MAX, RECKONING_TURN_MAX);
    }
}

void snapshot_write(Bits *bits, Snapshot *snapshot, int size) {
    code_header(bits, snapshot);
    for (int i = 0; i < snapshot->count; i++) {
        Bits attempt = *bits;
        bits_flag(&attempt, true);
        code_other(&attempt, snapshot, i);
        if (attempt.failed || attempt.at >= min_int(8 * size, bits->size_bits)) {
            snapshot->count = i;
        } else {
            *bits = attempt;
        }
    }
    bits_flag(bits, false);
}

void snapshot_read(Bits *bits, Snapshot *snapshot) {
    memset(snapshot, 0, sizeof *snapshot);
    code_header(bits, snapshot);
    while (bits_flag(bits, false) && snapshot->count < SNAPSHOT_MAX_ENTITIES) {
        code_other(bits, snapshot, snapshot->count++);
    }
}
