"""The words for what is on a map, and where."""

NOUNS = {
    "wall": """wall, metal, loop, ring, outline, obstacle, blocked, block, barrier, solid, closed,
        obstruction, blocker, blockage""",
    "obstacle": """tree, rock, stone, boulder, mountain, hedge, bush, brick, fence, lava, pit, hole,
        shelf, shelves, shelving, rack, crate, box, pillar, building, mine, trap, furniture, desk,
        cactus, spike, occupied, rubble, hazard""",
    "open": """unobstructed, unoccupied, carpet, lawn, lane, track, walkway, open, free, empty,
        floor, walkable, passable, traversable, clear, corridor, road, space, blank, unblocked,
        aisle, street, hallway, vacant, safe, background, air, pavement, nothing""",
    "land": "land, ground, grass, sand, soil, dirt, earth, dry, filled, foreground, lit",
    "water": "water, sea, ocean, river, wave, wet, flooded",
    "start": """bunny, taxi, picker, cursor, sailboat, speedboat, bee, party, guard, courier,
        forklift, trolley, cart, hamster, vacuum, start, begin, beginning, entrance, source, spawn,
        player, robot, mouse, rat, agent, hero, person, cat, dog, rover, initial, traveller,
        traveler, explorer, walker, bot, rabbit, ant, boat, ship, car, drone, runner, pedestrian,
        adventurer, turtle, monkey, entry point""",
    "end": """end, exit, goal, finish, target, destination, dest, cheese, treasure, home, house,
        flag, food, prize, carrot, bone, dock, charger, finish line, chest, trophy, banana, gem,
        pellet, stairs, staircase, anchor, honey, endpoint""",
    "": "black, white, red, green, blue, yellow, brown, orange, purple, coin, flower, gold, apple",
}
"""By the role that they give a symbol."""

REGIONS = {
    "land": "island, landmass, land mass, isle, islet, continent",
    "water": "lake, pond, pool, puddle, body of water, bodies of water",
    "open": "paddock, pen, courtyard, room, cave, cavern, chamber, compartment, enclosure",
    "obstacle": "forest, grove, woods, wood, woodland, copse, thicket",
    "": """region, piece, pieces, set of, shape, group, cluster, component, blob, patch, clump,
        zone, areas, section, pocket, chunk, splotch, block of, stretch, expanse, stain, smudge,
        bunch, colony, colonies, object, territory, territories, body, bodies, mass, range""",
}
"""By what they are made of."""

CORNERS = {
    "top-left": """top left, upper left, topleft, northwest corner, north west corner, first cell,
        first row and column, first cell of first row, nw corner, first square, first tile""",
    "top-right": """top right, upper right, northeast corner, north east corner, ne corner""",
    "bottom-left": """bottom left, lower left, southwest corner, south west corner, sw corner""",
    "bottom-right": """bottom right, lower right, bottomright, southeast corner, south east corner,
        last cell, se corner, last row last column, last row and last column, last row and column,
        last cell of last row, last cell in last row, last column of last row, last square,
        last tile""",
}

DIRECTIONS = {
    "up": "up, upward, north",
    "down": "down, downward, south",
    "left": "left, leftward, west",
    "right": "right, rightward, east",
}

SYMBOL_NAMES = {
    "#": "hash, hashtag, hash mark, pound sign, number sign",
    ".": "dot, period, full stop",
    " ": "space, blank, whitespace, blank space",
    ",": "comma",
    "-": "dash, hyphen, minus sign",
    "+": "plus sign, pluses",
    "%": "percent sign",
    "$": "dollar, dollar sign",
    "*": "star, asterisk",
    "~": "tilde",
    "_": "underscore",
    "@": "at sign",
    "=": "equals sign, equal sign",
    "^": "caret",
    "?": "question mark",
    "!": "exclamation mark, exclamation point",
    "&": "ampersand",
    "🔥": "flame, blaze",
    "0": "zero",
    "1": "ones",
}
