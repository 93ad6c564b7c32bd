/** What the human is asked to allow. All of it is shown as plain text. */
export interface ApprovalRequest {
  title: string;
  /** Why this is asked, and what a yes will do. */
  description?: string;
  /** The exact thing to approve, such as a command line. Shown in full, in a fixed-width font. */
  details?: string;
  /** What a page in Chinese shows instead. */
  zh?: Omit<ApprovalRequest, "zh">;
}

export interface ApprovalAnswer {
  approved: boolean;
}
