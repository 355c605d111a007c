// The answers that `kzdem report` wrote into the file.
import { type Answer, keyOf, type Question, type Span, type Topic } from "../protocol";
import { language, sayAll } from "../words";
import { unpacked } from "./packed";
import { parsed } from "./printable";
import { type Demo, Refusal, Source } from "./source";

interface Contents {
  demo: Omit<Demo, "key">;
  rival: Omit<Demo, "key"> | null;
  /** What its sender was looking at, without the demos. */
  address: string | null;
  /** The bytes of a dark picture are XORed with those of the light one, which `against` points to. */
  answers: ({ question: Question } & ({ value: never; bytes: Span; against?: Span } | { refusal: string }))[];
}

export class Stored extends Source {
  #answers = new Map<string, Answer | string>();
  #rivals: Demo[];
  readonly address: string | null;

  /** The data is one line of JSON, and then the bytes that it points into. */
  static async open(): Promise<Stored> {
    const data = new Uint8Array(await unpacked("answers"));
    const end = data.indexOf(10);
    return new Stored(parsed(data.subarray(0, end)), data.subarray(end + 1));
  }

  private constructor({ demo, rival, address, answers }: Contents, data: Uint8Array<ArrayBuffer>) {
    super();
    this.address = address;
    this.demos = [{ ...demo, key: demo.name }];
    this.#rivals = rival ? [{ ...rival, key: rival.name }] : [];
    const read = ([at, length]: Span) => data.subarray(at, at + length);
    for (const stored of answers) {
      if ("against" in stored) {
        const [dark, light] = [stored.bytes, stored.against!].map(read);
        for (let at = 0; at < dark.length; at++) dark[at] ^= light[at];
      }
      const answer =
        "refusal" in stored ? stored.refusal : { value: stored.value, bytes: read(stored.bytes) };
      this.#answers.set(keyOf(stored.question), answer);
    }
  }

  rivalsOf = () => this.#rivals;

  /** What is the same in every language is stored without a language. */
  #find = (question: Question) =>
    this.#answers.get(keyOf(question)) ?? this.#answers.get(keyOf({ ...question, language: undefined }));

  holds = (question: Question) => this.#find({ ...question, language: language() }) !== undefined;

  async ask<T extends Topic>(question: Question<T>): Promise<Answer<T>> {
    const answer = this.#find(question as Question);
    if (!answer) throw new Refusal(sayAll("web-not-in-report"));
    if (typeof answer === "string") throw new Refusal({ en: answer, ru: answer, zh: answer });
    return answer as Answer<T>;
  }
}
