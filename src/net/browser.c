#include "net/browser.h"

#include "core/maths.h"

static const double ask_every_s = 0.7;
static const double forget_after_s = 4;

enum { MAX_PACKETS_AN_UPDATE = 256, MAX_NETWORKS = 64 };

void browser_open(Browser *browser, Link link) {
    *browser = (Browser){.link = link, .asked_s = -INFINITY};
    secret_fill(&browser->nonce, sizeof browser->nonce);
}

void browser_ask(Browser *browser, const Address *targets, int count, double now_s) {
    browser->asked_s = now_s;
    for (int i = 0; i < count; i++) {
        greeting_send(browser->link, &targets[i], (Greeting){.kind = PACKET_QUERY, .nonce = browser->nonce});
    }
}

// A listing keeps its address while that answers, unless it can swap IPv6 for the easier to read IPv4.
static bool should_replace(const Listing *listing, const Address *address, double now_s) {
    return address_equal(&listing->address, address) || now_s - listing->heard_s > 2.5 * ask_every_s ||
           (address_is_ipv4(address) && !address_is_ipv4(&listing->address));
}

static void list(Browser *browser, const Address *from, const Greeting *answer, double now_s) {
    int index = 0;
    while (index < browser->count && browser->servers[index].advert.id != answer->advert.id) {
        index++;
    }
    if (index == BROWSER_MAX_SERVERS ||
        (index < browser->count && !should_replace(&browser->servers[index], from, now_s))) {
        return;
    }
    browser->count = max_int(browser->count, index + 1);
    browser->servers[index] = (Listing){
        .advert = answer->advert,
        .address = *from,
        .compatible = answer->version == PROTOCOL_VERSION,
        .heard_s = now_s,
    };
}

void browser_listen(Browser *browser, double now_s) {
    Packet packet;
    for (int i = 0; i < MAX_PACKETS_AN_UPDATE && link_receive(browser->link, &packet); i++) {
        Greeting answer;
        if (greeting_read(&packet, &answer) && answer.kind == PACKET_ADVERT &&
            answer.nonce == browser->nonce) {
            list(browser, &packet.address, &answer, now_s);
        }
    }
    int kept = 0;
    for (int i = 0; i < browser->count; i++) {
        if (now_s - browser->servers[i].heard_s <= forget_after_s) {
            browser->servers[kept++] = browser->servers[i];
        }
    }
    browser->count = kept;
}

void browser_search(Browser *browser, double now_s) {
    if (now_s - browser->asked_s >= ask_every_s) {
        Address networks[MAX_NETWORKS];
        browser_ask(browser, networks, address_list_broadcasts(DISCOVERY_PORT, networks, MAX_NETWORKS),
                    now_s);
    }
    browser_listen(browser, now_s);
}
