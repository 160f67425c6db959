// Item races as a whole: bots, rewinding, and the network.
#include "sim/items.h"
#include "support/session/lan.h"

enum { BOTS = 5 };

TEST(bots_use_every_item_take_short_cuts_and_finish_and_a_rewind_is_exact) {
    Level *level = level_from_seed(7, THEME_DESERT);
    Setup setup = rig_setup(0, BOTS, SKILL_HARD, 2);
    setup.twists.choices[TWIST_ITEMS] = 1;
    Match *match = match_create(level, &setup);
    World *world = match_world(match);
    int used[ITEM_KIND_COUNT] = {0}, lane_ticks = 0, mishaps = 0;
    while (!world->state.over && world->state.tick < 300 * TICK_HZ) {
        match_step(match, NULL);
        for (int seat = 0; seat < BOTS; seat++) {
            const Car *car = &world->state.entities[seat].car;
            used[car->items.used]++;
            lane_ticks += car->items.phase_ticks > 0 && fabsf(car->offset_m) > 14;
            mishaps +=
                rig_count_events(world, seat, EVENT_RESET) + rig_count_events(world, seat, EVENT_MISSED_GATE);
        }
        if (world->state.tick % (10 * TICK_HZ) == 0) {
            static WorldState saved;
            saved = world->state;
            uint64_t hashes[2];
            for (int run = 0; run < 2; run++) {
                const Command commands[MAX_SEATS] = {{.buttons = BUTTON_USE_ITEM},
                                                     {.buttons = BUTTON_USE_ITEM}};
                for (int tick = 0; tick < 20; tick++) {
                    world_step(world, commands);
                }
                hashes[run] = world_hash(world);
                world->state = saved;
            }
            assert_true(hashes[0] == hashes[1]);
        }
    }
    for (ItemKind kind = 0; kind < ITEM_KIND_COUNT; kind++) {
        assert_true(used[kind] > 0);
    }
    assert_true(lane_ticks > TICK_HZ);
    assert_int_equal(mishaps, 0);
    Standing rows[MAX_SEATS];
    setup.mode->standings(world, rows);
    assert_true(rows[BOTS - 1].finished);
    assert_int_equal(rows[0].record_ms, 0);
    match_free(match);
    level_free(level);
}

static Lan *item_lan(int people) {
    ServerDesc server = lan_server_desc(people);
    server.rules.twists.choices[TWIST_ITEMS] = 1;
    return lan_create(server);
}

static int at_work(const WorldState *world_state) {
    const CarItems *items = &world_state->entities[0].car.items;
    return (items->boost_ticks > 0) + (items->shield_ticks > 0) + (items->phase_ticks > 0);
}

TEST(a_players_own_items_act_before_the_server_knows_and_need_no_correction) {
    Lan *lan = item_lan(1);
    LanGuest *guest = lan_join(lan, (ClientDesc){0}, lan_faults(150, 0, 0));
    lan_run_until(lan, PHASE_RACING, 10);
    lan_run(lan, 5);
    WorldState *truth = (WorldState *)&server_world(lan->server)->state;
    const ItemKind kinds[] = {ITEM_SHIELD, ITEM_PHASE, ITEM_BOOST};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        truth->entities[0].car.items.held = kinds[i];
        lan_run(lan, 0.5);
        int corrections = guest->view.stats.corrections;
        client_drive(guest->client, (Command){.buttons = BUTTON_USE_ITEM});
        client_drive(guest->client, (Command){0});
        lan_run(lan, 2 * TICK_S);
        assert_int_equal(at_work(&guest->view.shown), i + 1);
        assert_int_equal(at_work(truth), i);
        lan_run(lan, 0.6);
        assert_int_equal(at_work(truth), i + 1);
        assert_int_equal(guest->view.stats.corrections, corrections);
    }
    lan_free(lan);
}

TEST(all_agree_at_a_fifth_lost_and_so_does_a_late_joiner) {
    const LinkFaults bad = lan_faults(150, 20, 0.2f);
    Lan *lan = item_lan(2);
    lan_join(lan, (ClientDesc){0}, bad);
    lan_join(lan, (ClientDesc){0}, bad);
    lan_run_until(lan, PHASE_RACING, 20);
    lan_run(lan, 6);
    WorldState *truth = (WorldState *)&server_world(lan->server)->state;
    const ItemKind kinds[] = {ITEM_OIL, ITEM_PULSE};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        truth->entities[1].car.items.held = kinds[i];
        truth->entities[0].car.items.held = kinds[i];
        client_drive(lan->guests[0].client, (Command){.buttons = BUTTON_USE_ITEM});
        client_drive(lan->guests[1].client, (Command){.buttons = BUTTON_USE_ITEM});
        lan_run(lan, 7);
    }
    lan_join(lan, (ClientDesc){0}, bad);
    lan_run(lan, 9);
    int slicks = 0;
    for (int i = MAX_SEATS; i < MAX_ENTITIES; i++) {
        const Entity *entity = &truth->entities[i];
        slicks += entity->type == ENTITY_SLICK;
        for (int guest = 0; guest < 3; guest++) {
            assert_true(fields_equal(entity_fields[entity->type], &lan->guests[guest].view.shown.entities[i],
                                     entity, FIELD_CARRIED));
        }
    }
    assert_true(slicks > 0);
    lan_free(lan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_use_every_item_take_short_cuts_and_finish_and_a_rewind_is_exact),
        cmocka_unit_test(a_players_own_items_act_before_the_server_knows_and_need_no_correction),
        cmocka_unit_test(all_agree_at_a_fifth_lost_and_so_does_a_late_joiner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
