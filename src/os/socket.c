#include "os/socket.h"

#include "core/maths.h"

#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} SystemAddress;

static const uint8_t ipv4_prefix[12] = {[10] = 0xff, [11] = 0xff};

static Address from_system(const struct sockaddr *any) {
    SystemAddress system;
    Address address = {0};
    if (any->sa_family == AF_INET) {
        memcpy(&system.v4, any, sizeof system.v4);
        memcpy(address.ip, ipv4_prefix, sizeof ipv4_prefix);
        memcpy(address.ip + sizeof ipv4_prefix, &system.v4.sin_addr, 4);
        address.port = ntohs(system.v4.sin_port);
    } else {
        memcpy(&system.v6, any, sizeof system.v6);
        memcpy(address.ip, &system.v6.sin6_addr, sizeof address.ip);
        address.scope = system.v6.sin6_scope_id;
        address.port = ntohs(system.v6.sin6_port);
    }
    return address;
}

// An IPv6 socket takes IPv4 addresses in their mapped form.
static SystemAddress to_system(const Address *address, int family) {
    SystemAddress system;
    if (family == AF_INET && address_is_ipv4(address)) {
        system.v4 = (struct sockaddr_in){.sin_family = AF_INET, .sin_port = htons(address->port)};
        memcpy(&system.v4.sin_addr, address->ip + sizeof ipv4_prefix, 4);
    } else {
        system.v6 = (struct sockaddr_in6){
            .sin6_family = AF_INET6, .sin6_port = htons(address->port), .sin6_scope_id = address->scope};
        memcpy(&system.v6.sin6_addr, address->ip, sizeof address->ip);
    }
    return system;
}

bool address_split(const char *text, char *host, size_t host_size, int *port, Error *error) {
    const char *start = text + strspn(text, " ");
    const char *end = start + strcspn(start, " ");
    const char *rest = end;
    const char *colon = strchr(start, ':');
    if (*start == '[' && strchr(start, ']')) {
        end = strchr(++start, ']');
        rest = end + 1;
    } else if (colon && colon < end && colon == strrchr(start, ':')) {
        rest = end = colon;
    }
    if (*rest == ':') {
        char *after;
        long number = strtol(rest + 1, &after, 10);
        if (number < 1 || number > UINT16_MAX) {
            return error_set(error, "the port in '%s' must be a number from 1 to 65535", text);
        }
        *port = (int)number;
        rest = after;
    }
    if (end == start || (size_t)(end - start) >= host_size || rest[strspn(rest, " ")]) {
        return error_set(
            error, "'%s' is not an address such as garage.local, 192.168.1.5:47800 or [fe80::1]:47800", text);
    }
    snprintf(host, host_size, "%.*s", (int)(end - start), start);
    return true;
}

int address_resolve(const char *host, int port, Address *out, int capacity, Error *error) {
    struct addrinfo *found;
    int status = getaddrinfo(host, NULL, &(struct addrinfo){.ai_socktype = SOCK_DGRAM}, &found);
    if (status != 0) {
        return error_set(error, "cannot find %s: %s", host, gai_strerror(status));
    }
    int count = 0;
    for (const struct addrinfo *entry = found; entry && count < capacity; entry = entry->ai_next) {
        out[count] = from_system(entry->ai_addr);
        out[count++].port = port;
    }
    freeaddrinfo(found);
    return count;
}

void address_text(const Address *address, char out[ADDRESS_TEXT_SIZE]) {
    SystemAddress system = to_system(address, AF_INET);
    char host[64] = "";
    getnameinfo(&system.any, sizeof system, host, sizeof host, NULL, 0, NI_NUMERICHOST);
    snprintf(out, ADDRESS_TEXT_SIZE, address_is_ipv4(address) ? "%s:%u" : "[%s]:%u", host, address->port);
}

bool address_same_host(const Address *a, const Address *b) {
    return memcmp(a->ip, b->ip, sizeof a->ip) == 0;
}

bool address_equal(const Address *a, const Address *b) {
    return a->port == b->port && address_same_host(a, b);
}

bool address_is_ipv4(const Address *address) {
    return memcmp(address->ip, ipv4_prefix, sizeof ipv4_prefix) == 0;
}

bool address_is_loopback(const Address *address) {
    return address_is_ipv4(address) ? address->ip[12] == 127
                                    : memcmp(address->ip, &in6addr_loopback, sizeof address->ip) == 0;
}

// Gives the address that stands for one of this machine's own, or returns false to leave it out.
typedef bool (*InterfacePicker)(const struct ifaddrs *interface, Address *address);

static int list_interfaces(InterfacePicker pick, int port, Address *out, int capacity) {
    struct ifaddrs *interfaces;
    if (getifaddrs(&interfaces) != 0) {
        return 0;
    }
    int count = 0;
    for (const struct ifaddrs *at = interfaces; at && count < capacity; at = at->ifa_next) {
        int family = at->ifa_addr ? at->ifa_addr->sa_family : AF_UNSPEC;
        if ((at->ifa_flags & IFF_UP) && (family == AF_INET || family == AF_INET6)) {
            out[count] = from_system(at->ifa_addr);
            out[count].port = port;
            count += pick(at, &out[count]);
        }
    }
    freeifaddrs(interfaces);
    return count;
}

static bool pick_broadcast(const struct ifaddrs *interface, Address *address) {
    if (address_is_ipv4(address)) {
        Address mask = from_system(interface->ifa_netmask);
        for (size_t i = sizeof ipv4_prefix; i < sizeof address->ip; i++) {
            address->ip[i] |= (uint8_t)~mask.ip[i];
        }
        return true;
    }
    // Every IPv6 link has one link-local address, and the group of all its nodes.
    const uint8_t all_nodes[16] = {0xff, 0x02, [15] = 1};
    memcpy(address->ip, all_nodes, sizeof all_nodes);
    return address->scope != 0;
}

static bool pick_own(const struct ifaddrs *interface, Address *address) {
    return address_is_ipv4(address) && !(interface->ifa_flags & IFF_LOOPBACK);
}

int address_list_broadcasts(int port, Address *out, int capacity) {
    return list_interfaces(pick_broadcast, port, out, capacity);
}

int address_list_own(int port, Address *out, int capacity) {
    return list_interfaces(pick_own, port, out, capacity);
}

static void set_option(const Socket *socket, int level, int name, int value) {
    setsockopt(socket->handle, level, name, &value, sizeof value);
}

static Socket create(int family) {
    return (Socket){socket(family, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0), family};
}

bool socket_open(Socket *socket, SocketDesc desc, Error *error) {
    Address local = {.port = desc.port};
    if (desc.bind && !address_resolve(desc.bind, desc.port, &local, 1, error)) {
        return false;
    }
    *socket = create(address_is_ipv4(&local) ? AF_INET : AF_INET6);
    if (socket->handle < 0 && !desc.bind) {
        // The machine has IPv6 turned off.
        *socket = create(AF_INET);
        memcpy(local.ip, ipv4_prefix, sizeof ipv4_prefix);
    }
    if (socket->handle < 0) {
        return error_set(error, "cannot open a UDP socket: %s", strerror(errno));
    }
    set_option(socket, IPPROTO_IPV6, IPV6_V6ONLY, false);
    set_option(socket, SOL_SOCKET, SO_BROADCAST, true);
    set_option(socket, SOL_SOCKET, SO_TIMESTAMPNS, true);
    set_option(socket, SOL_SOCKET, SO_REUSEADDR, desc.shared);
    SystemAddress system = to_system(&local, socket->family);
    if (bind(socket->handle, &system.any, sizeof system) == 0) {
        return true;
    }
    if (errno == EADDRINUSE) {
        error_set(error, "port %d is already in use, perhaps by another server", desc.port);
    } else {
        error_set(error, "cannot listen on port %d of %s: %s", desc.port,
                  desc.bind ? desc.bind : "this machine", strerror(errno));
    }
    socket_close(socket);
    return false;
}

void socket_close(Socket *socket) {
    close(socket->handle);
}

Address socket_address(const Socket *socket) {
    SystemAddress system = {.v6 = {0}};
    getsockname(socket->handle, &system.any, &(socklen_t){sizeof system});
    return from_system(&system.any);
}

void socket_send(const Socket *socket, const Address *to, const uint8_t *bytes, int size) {
    SystemAddress system = to_system(to, socket->family);
    sendto(socket->handle, bytes, size, 0, &system.any, sizeof system);
}

static float seconds_since_stamp(struct msghdr *header) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    struct timespec stamp = now;
    const struct cmsghdr *note = CMSG_FIRSTHDR(header);
    if (note && note->cmsg_type == SCM_TIMESTAMPNS) {
        memcpy(&stamp, CMSG_DATA(note), sizeof stamp);
    }
    // The stamp is by the wall clock, which may have been set since.
    return clamp((float)(now.tv_sec - stamp.tv_sec) + 1e-9f * (float)(now.tv_nsec - stamp.tv_nsec), 0, 0.5f);
}

int socket_receive(const Socket *socket, Address *from, uint8_t *bytes, int capacity, float *waited_s) {
    SystemAddress system = {.v6 = {0}};
    _Alignas(struct cmsghdr) char notes[CMSG_SPACE(sizeof(struct timespec))];
    struct msghdr header = {
        .msg_name = &system,
        .msg_namelen = sizeof system,
        .msg_iov = &(struct iovec){bytes, capacity},
        .msg_iovlen = 1,
        .msg_control = notes,
        .msg_controllen = sizeof notes,
    };
    ssize_t size = recvmsg(socket->handle, &header, MSG_TRUNC);
    if (size >= 0) {
        *from = from_system(&system.any);
        *waited_s = seconds_since_stamp(&header);
    }
    return size > capacity ? 0 : (int)size;
}

void socket_wait(const Socket *socket, double seconds) {
    if (seconds > 0) {
        time_t whole = (time_t)seconds;
        ppoll(&(struct pollfd){.fd = socket->handle, .events = POLLIN}, 1,
              &(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
    }
}
