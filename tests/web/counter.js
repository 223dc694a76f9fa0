// A small story whose progress is one number.

import { plainSvg, writeStory } from "./support.js";

export function counterStory({ id = "<id>counter</id>", title = "Counter", words = "Rung", more = "", files = {} } = {}) {
    return writeStory("counter", {
        "blue.svg": plainSvg(800, 600, "blue"),
        "green.svg": plainSvg(800, 600, "green"),
        "story.xml": `<story><config>${id}<title>${title}</title></config><variables><variable id="n" value="0"/></variables>
            <locations><location id="hall" background="blue.svg"><hitboxes>${more}
                <hitbox id="bell" width="400" height="600" eventClick="ring"/><hitbox id="door" x="400" width="400" height="600" eventClick="go"/>
            </hitboxes><labels><label id="score">${words}: \${n}.</label></labels>
            <events><ring><set variable="n">n + 1</set></ring><go><goto>yard</goto></go>
            <fall><endGame lost="1"/></fall></events></location>
            <location id="yard" background="green.svg"/></locations></story>`,
        ...files,
    });
}

export async function ring(game, times) {
    await game.untilShown();
    for (let time = 0; time < times; ++time)
        await game.give("click bell");
}

export function untilScore(game, text) {
    return game.until((wanted) => document.querySelector(".game:not([hidden]) .unseen")?.textContent === wanted, text);
}

/** Until the browser holds an autosave with that number. */
export function untilSaved(game, count) {
    return game.until((wanted) => new Promise((resolve) => {
        indexedDB.open("latchkey id counter").onsuccess = ({ target: { result } }) => {
            result.transaction("saves").objectStore("saves").getAll().onsuccess = ({ target }) =>
                resolve(target.result.some((save) => JSON.parse(save.text).game.variables.n === wanted));
        };
    }), count);
}
