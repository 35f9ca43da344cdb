/** The board: its bar, its notices, the grid and the panel. */

import type { ComponentChildren } from "preact";
import { onPage } from "../shared/page";
import type { Board } from "./board";
import { Students } from "./grid";
import { Panel } from "./panel";
import { Action, counted, JoinHere, Key, submitting } from "./pieces";
import { NOT_SHARED } from "./stage";

const FILES: Record<string, string> = {
  "gradebook.csv": "Gradebook",
  "summary.csv": "Summary across lessons",
  "report.html": "Report on mistakes",
  "canvas.csv": "Marks for Canvas",
  "moodle.csv": "Marks for Moodle",
};

export function whole(board: Board) {
  const { state } = board;
  if (state.deleted) return <p class="cb-notice">The class has been deleted, and has stopped.</p>;
  return (
    <>
      <Bar board={board} />
      <Notices board={board} />
      {state.rows.length ? (
        <div class="cb-body">
          <div class="cb-left">
            <div class="cb-scroll">
              <Students grid={state} board={board} />
              {state.absent.length > 0 && (
                <p class="cb-quiet">Not joined yet: {state.absent.join("; ")}</p>
              )}
            </div>
            <Key />
          </div>
          <aside class="cb-panel" aria-label="Details">
            <Panel board={board} />
          </aside>
        </div>
      ) : (
        <Empty board={board} />
      )}
    </>
  );
}

function Bar({ board }: { board: Board }) {
  const { name, lesson, lessons, rows, join, paused, hides_names, files, ...state } = board.state;
  const here = rows.filter(({ where }) => where).length;
  const save = (file: string) => () => board.press({ do: "download", file });
  return (
    <header class="cb-bar">
      <div>
        <h1>{name}</h1>
        <small>{join ? `${here} of ${rows.length} here` : counted(rows.length, "student")}</small>
      </div>
      <select
        aria-label="Lesson"
        value={lesson}
        onChange={({ currentTarget }) => board.press({ do: "lesson", lesson: currentTarget.value })}
      >
        {lessons.map(([name, label, here]) => (
          <option key={name} value={name}>
            {here && name !== lesson ? `${label} (${here} there)` : label}
          </option>
        ))}
      </select>
      {join && (
        <Action
          name={paused ? "Resume" : "Pause"}
          on={paused}
          press={() => board.press({ do: "pause", on: !paused })}
        />
      )}
      <Action
        name={hides_names ? "Show names" : "Hide names"}
        on={hides_names}
        press={() => board.press({ do: "hide names", on: !hides_names })}
      />
      <Menu label="Project">
        {join && <Action name="How to join" press={() => board.project({ show: "join" })} />}
        <Action name="Progress" press={() => board.project({ show: "progress" })} />
        <Action name="The class's dice" press={() => board.project({ show: "chart" })} />
        {join && onPage() && (
          <Action
            name="One table for the room"
            press={() => open("teacher-table.html", "craps-table")}
          />
        )}
        {join && onPage() && (
          <Action
            name="Open a window for a second screen"
            press={() => open("teacher-projector.html", "craps-projector", "popup")}
          />
        )}
      </Menu>
      <Menu label="Download">
        {files.map((file) => (
          <Action key={file} name={FILES[file] ?? file} press={save(file)} />
        ))}
        {join && <Action name="Everything, as a ZIP" press={save("everything")} />}
      </Menu>
      {join && (
        <Menu label={`Code ${join.code}`}>
          <Action
            name={state.is_open ? "Close to new names" : "Open to new names"}
            press={() => board.press({ do: "admit", on: !state.is_open })}
          />
          <Action name="Change the code" press={() => board.press({ do: "new code" })} />
          <Action
            name="Remove names that have no work"
            press={() => board.press({ do: "remove idle" })}
          />
          <Rehearse board={board} />
          <Action name="Delete this class" press={() => board.ask("delete")} />
        </Menu>
      )}
    </header>
  );
}

function Menu({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <details class="cb-menu">
      <summary class="cb-button">{label}</summary>
      <div>{children}</div>
    </details>
  );
}

function Rehearse({ board }: { board: Board }) {
  const { lesson, is_rehearsal } = board.state;
  return (
    <Action
      name={is_rehearsal ? "End the rehearsal" : "Rehearse with simulated students"}
      press={() => board.press({ do: "rehearse", lesson, on: !is_rehearsal })}
    />
  );
}

function Notices({ board }: { board: Board }) {
  const { name, lesson, columns, held_at, asking, ...state } = board.state;
  const held = columns.find((column) => column.name === held_at);
  const answer = (device: string, allow: boolean) => () =>
    board.press({ do: "answer", device, allow });
  return (
    <div class="cb-notices" aria-live="polite">
      {[board.lost, board.complaint].filter(Boolean).map((words) => (
        <p key={words} class="cb-notice" role="alert">
          {words}
        </p>
      ))}
      {state.is_rehearsal && (
        <div class="cb-notice cb-rehearsal">
          <p>
            <b>Rehearsal.</b> These students are simulated, and nothing here is kept.
          </p>
          <Rehearse board={board} />
        </div>
      )}
      {state.paused && <p class="cb-notice">The class is paused.</p>}
      {!state.is_open && <p class="cb-notice">The class is closed to new names.</p>}
      {held && (
        <div class="cb-notice">
          <p>
            The class is held at <b>{held.title}</b>.
          </p>
          <Action name="Release" press={() => board.press({ do: "hold", lesson, card: "" })} />
        </div>
      )}
      {asking.map(([device, name, number]) => (
        <div key={device} class="cb-notice">
          <p>
            <b>{name}</b> asks to come in on another device, which shows <b>{number}</b>.
          </p>
          <Action name="Let them in" main press={answer(device, true)} />
          <Action name="Refuse" press={answer(device, false)} />
        </div>
      ))}
      {board.asking === "delete" && (
        <form
          class="cb-notice"
          onSubmit={submitting((name) => board.press({ do: "delete", name }))}
        >
          <p>
            This deletes everyone's work and marks for good, so download them first. To go on, type{" "}
            <b>{name}</b>.
          </p>
          <input name="value" aria-label="The class's name" required />
          <button type="submit" class="cb-button cb-main">
            Delete
          </button>
          <Action name="Cancel" press={() => board.ask("")} />
        </form>
      )}
    </div>
  );
}

function Empty({ board }: { board: Board }) {
  const { join, is_shared } = board.state;
  return (
    <div class="cb-empty">
      <h2>Nobody has joined yet</h2>
      {join && <JoinHere {...join} />}
      {!is_shared && <p class="cb-quiet">{NOT_SHARED}</p>}
      <div class="cb-row">
        <Action name="Project this" main press={() => board.project({ show: "join" })} />
        <Rehearse board={board} />
      </div>
    </div>
  );
}
