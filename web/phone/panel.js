import { makeButton, makeStick } from "../thumbs/controls.js";
import { find } from "../thumbs/dom.js";
import { Trackpad } from "./trackpad.js";

/** @import { Line } from "./line.js" */
/** @import { Labelled, PanelNews, Quiz } from "./messages.js" */

const LETTERS = ["a", "b", "c", "d"];
/** Stands for a button, on the big one beside the trackpad. */
const CLICK = "click";

/** The controls. What they are and what they press changes with the game's screen. */
export class Panel {
  #line;
  #trackpad;
  #answers = [...document.querySelectorAll("div.answer")].filter((one) => one instanceof HTMLElement);
  /** @type {HTMLElement[]} They are kept, since one may be held when the screen changes. */
  #extras = [];

  /** @param {Line} line */
  constructor(line) {
    this.#line = line;
    this.#trackpad = new Trackpad(find("#trackpad"), line);
    makeStick(find("#zone"), find("#stick"), (way, isDown) => line.hold(`stick_${way}`, isDown));
    [find("#first"), find("#second"), ...this.#answers].forEach((element) => this.#wire(element));
  }

  /**
   * It lets go of the button that it pressed, whatever it stands for by then.
   * @param {HTMLElement} element
   */
  #wire(element) {
    /** @type {string | undefined} */
    let pressed;
    makeButton(element, (isDown) => {
      if (isDown) pressed = element.dataset.button;
      if (pressed === CLICK && isDown) this.#trackpad.click();
      else if (pressed && pressed !== CLICK) this.#line.hold(pressed, isDown);
    });
    return element;
  }

  /**
   * @param {PanelNews} news
   * @param {Record<"click" | "trackpad" | "ownTurn" | "otherTurn", string>} words
   */
  show({ middle, buttons, extras, quiz, isInTurn }, words) {
    find("#pad").dataset.turn = String(isInTurn);
    find("#trackpad").textContent = isInTurn === null ? words.trackpad : isInTurn ? words.ownTurn : words.otherTurn;
    find("#pad").dataset.middle = middle;
    find("#waiting").hidden = middle !== "nothing";
    find("#zone").hidden = middle !== "stick";
    find("#trackpad").hidden = middle !== "trackpad";
    find("#quiz").hidden = !quiz;
    find("#buttons").hidden = buttons.length === 0;

    const big = middle === "trackpad" ? [{ button: CLICK, label: words.click }, ...buttons] : buttons;
    [find("#first"), find("#second")].forEach((element, place) => label(element, big[place]));
    while (this.#extras.length < extras.length) {
      const extra = Object.assign(document.createElement("div"), { className: "extra", role: "button" });
      this.#extras.push(find("#extras").appendChild(this.#wire(extra)));
    }
    this.#extras.forEach((element, place) => label(element, extras[place]));
    if (quiz) this.#showQuiz(quiz);
  }

  /** @param {Quiz} quiz */
  #showQuiz({ question, isOpen, answers }) {
    find("#question").textContent = question;
    answers.forEach(({ text, isPicked, rank, isRight }, place) => {
      const [element, letter] = [this.#answers[place], LETTERS[place]];
      if (!element?.firstElementChild || !element.lastElementChild || !letter) return;
      const canBePicked = isOpen && text !== null;
      element.dataset.button = canBePicked ? `answer_${letter}` : "";
      element.setAttribute("aria-disabled", String(!canBePicked));
      element.classList.toggle("picked", isPicked);
      element.classList.toggle("right", isRight === true);
      element.classList.toggle("wrong", isRight === false);
      element.firstElementChild.textContent = rank === null ? letter.toUpperCase() : `${rank + 1}.`;
      element.lastElementChild.textContent = text;
    });
  }
}

/**
 * @param {HTMLElement} element
 * @param {Labelled | undefined} labelled
 */
function label(element, labelled) {
  element.hidden = !labelled;
  element.textContent = labelled?.label ?? "";
  element.dataset.button = labelled?.button ?? "";
}
