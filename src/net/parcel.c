#include "net/parcel.h"

enum { MAX_BLOCKS = MODEL_MAX_BYTES / PARCEL_BLOCK_SIZE, FEWEST_ASKED = 8 };
// Beyond the round trip, before what has not come is asked for again.
static const double stragglers_s = 0.05;

void parcel_ask_code(Bits *bits, ParcelAsk *ask) {
    bits_bytes(bits, ask->hash.bytes, sizeof ask->hash.bytes);
    ask->percent = bits_int(bits, ask->percent, 0, 99);
    ask->count = bits_int(bits, ask->count, 1, PARCEL_MOST_ASKED);
    for (int i = 0; i < ask->count; i++) {
        ask->blocks[i] = bits_int(bits, ask->blocks[i], 0, MAX_BLOCKS - 1);
    }
}

typedef struct {
    ModelHash hash;
    int size, block;
} Label;

// Returns the size of the block that follows it.
static int code_label(Bits *bits, Label *label) {
    bits_bytes(bits, label->hash.bytes, sizeof label->hash.bytes);
    label->size = bits_int(bits, label->size, sizeof(ModelHeader), MODEL_MAX_BYTES);
    label->block = bits_int(bits, label->block, 0, (label->size - 1) / PARCEL_BLOCK_SIZE);
    return min_int(label->size - label->block * PARCEL_BLOCK_SIZE, PARCEL_BLOCK_SIZE);
}

void parcel_send_block(Connection *connection, const Model *model, int block) {
    size_t offset = (size_t)block * PARCEL_BLOCK_SIZE;
    if (offset >= model->file.size) {
        return;
    }
    Packet packet;
    Bits bits = connection_begin_loose(connection, &packet);
    int size = code_label(&bits, &(Label){model->header->hash, (int)model->file.size, block});
    uint8_t bytes[PARCEL_BLOCK_SIZE];
    memcpy(bytes, (const uint8_t *)model->file.bytes + offset, size);
    bits_bytes(&bits, bytes, size);
    connection_send_loose(connection, &packet, &bits);
}

void parcel_want(Parcel *parcel, ModelHash hash) {
    arena_free(&parcel->arena);
    *parcel = (Parcel){.hash = hash};
}

int parcel_percent(const Parcel *parcel) {
    return parcel->block_count > 0 ? 100 * parcel->arrived_count / parcel->block_count : 0;
}

void parcel_ask(Parcel *parcel, Connection *connection, double now_s) {
    if (!model_hash_is_set(parcel->hash) || now_s < parcel->next_ask_s) {
        return;
    }
    ParcelAsk ask = {.hash = parcel->hash, .percent = parcel_percent(parcel), .count = parcel->size == 0};
    int most = min_int(FEWEST_ASKED + parcel->lately_arrived * 3 / 2, PARCEL_MOST_ASKED);
    for (; parcel->next_block < parcel->block_count && ask.count < most; parcel->next_block++) {
        if (!parcel->arrived[parcel->next_block]) {
            ask.blocks[ask.count++] = parcel->next_block;
        }
    }
    parcel->lately_arrived /= 4;
    parcel->next_ask_s = now_s + PARCEL_ASK_EVERY_S;
    if (parcel->next_block == parcel->block_count) {
        parcel->next_block = 0;
        parcel->next_ask_s += connection->rtt_s + stragglers_s;
    }
    if (ask.count > 0) {
        Packet packet;
        Bits bits = connection_begin_loose(connection, &packet);
        parcel_ask_code(&bits, &ask);
        connection_send_loose(connection, &packet, &bits);
    }
}

bool parcel_hear_block(Parcel *parcel, Bits *bits) {
    Label label = {0};
    uint8_t bytes[PARCEL_BLOCK_SIZE];
    int size = code_label(bits, &label);
    bits_bytes(bits, bytes, size);
    if (bits->failed || !model_hash_is_set(parcel->hash) || !model_hash_equal(label.hash, parcel->hash)) {
        return false;
    }
    if (parcel->size == 0) {
        parcel->size = label.size;
        parcel->block_count = (label.size - 1) / PARCEL_BLOCK_SIZE + 1;
        parcel->bytes = ARENA_ARRAY(&parcel->arena, uint8_t, parcel->size);
        parcel->arrived = ARENA_ARRAY(&parcel->arena, bool, parcel->block_count);
    }
    if (label.size != parcel->size || parcel->arrived[label.block]) {
        return false;
    }
    memcpy(parcel->bytes + (size_t)label.block * PARCEL_BLOCK_SIZE, bytes, size);
    parcel->arrived[label.block] = true;
    parcel->lately_arrived++;
    return ++parcel->arrived_count == parcel->block_count;
}
