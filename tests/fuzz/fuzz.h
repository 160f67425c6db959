#pragma once

#include "net/link.h"

#include <string.h>

// libFuzzer calls this with each input.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline Packet fuzz_packet(const Address *from, const uint8_t *data, size_t size) {
    Packet packet = {.address = *from, .size = size < PACKET_SIZE ? (int)size : PACKET_SIZE};
    memcpy(packet.bytes, data, packet.size);
    return packet;
}
