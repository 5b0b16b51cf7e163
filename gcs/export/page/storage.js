// Keeps Python's data folder in IndexedDB. A journal only grows, so each command adds one chunk.
//
// The tab that opened the store last owns it. Any other finds that out as it next tries to write,
// and so two tabs can never write to one save.

export class TakenOver extends Error {}

const finished = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new TakenOver());
  });

export async function openStore(name) {
  const database = await new Promise((resolve, reject) => {
    const request = indexedDB.open(`gcs:${name}`, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("chunks", { keyPath: ["path", "start"] });
      request.result.createObjectStore("owner");
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const token = `${Date.now()} ${Math.random()}`;
  const transaction = database.transaction(["chunks", "owner"], "readwrite");
  transaction.objectStore("owner").put(token, "token");
  const chunks = transaction.objectStore("chunks").getAll();
  await finished(transaction);
  return new Store(database, token, chunks.result);
}

class Store {
  constructor(database, token, chunks) {
    Object.assign(this, { database, token, chunks, kept: new Map() });
  }

  restore(FS, home) {
    Object.assign(this, { FS, home });
    const files = new Map();
    for (const chunk of this.chunks.splice(0)) {
      files.set(chunk.path, files.get(chunk.path) ?? []).get(chunk.path).push(chunk);
    }
    for (const [path, chunks] of files) {
      const { start, bytes, time } = chunks.at(-1);
      const whole = new Uint8Array(start + bytes.length);
      chunks.forEach((chunk) => whole.set(chunk.bytes, chunk.start));
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, whole, { canOwn: true });
      FS.utime(path, time, time);
    }
    this.kept = this.files(home);
  }

  // Hidden files are locks, which must not outlive the tab.
  files(folder, found = new Map()) {
    for (const name of this.FS.readdir(folder).filter((name) => !name.startsWith("."))) {
      const path = `${folder}/${name}`;
      const { mode, size, mtime } = this.FS.stat(path);
      if (this.FS.isDir(mode)) this.files(path, found);
      else found.set(path, { size, time: mtime.getTime() });
    }
    return found;
  }

  read(path, start, end) {
    const [file, bytes] = [this.FS.open(path, "r"), new Uint8Array(end - start)];
    this.FS.read(file, bytes, 0, bytes.length, start);
    this.FS.close(file);
    return bytes;
  }

  // Writes all that has changed, or nothing. After a failure, the next call tries it all again.
  async save() {
    const now = this.files(this.home);
    const removed = [...this.kept.keys()].filter((path) => !now.has(path));
    const added = [];
    for (const [path, { size, time }] of now) {
      const old = this.kept.get(path);
      if (old?.size === size && old.time === time) continue;
      const start = old && path.endsWith(".jsonl") && old.size < size ? old.size : 0;
      if (!start) removed.push(path);
      added.push({ path, start, time, bytes: this.read(path, start, size) });
    }
    if (!removed.length && !added.length) return;
    const transaction = this.database.transaction(["chunks", "owner"], "readwrite");
    transaction.objectStore("owner").get("token").onsuccess = ({ target }) => {
      if (target.result !== this.token) return transaction.abort();
      const chunks = transaction.objectStore("chunks");
      removed.forEach((path) => chunks.delete(IDBKeyRange.bound([path, 0], [path, Infinity])));
      added.forEach((chunk) => chunks.put(chunk));
    };
    await finished(transaction);
    this.kept = now;
  }
}
