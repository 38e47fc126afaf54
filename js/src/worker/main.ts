// The entry point of a worker. build.js puts it in the bundle as text.
import { type JobReply, type JobRequest, runJob, transferOptions } from "./jobs";

self.onmessage = ({ data: { jobs, inputs } }: MessageEvent<JobRequest>) => {
  const reply: JobReply = { results: jobs.map(runJob), inputs };
  postMessage(reply, transferOptions(reply));
};
